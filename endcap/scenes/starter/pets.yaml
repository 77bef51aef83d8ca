# Model-written starter scenes: pets and animals.
- title: Welcome Home, Puppy @ The First Weeks Together
  context: dog supplies for a new puppy
  departments: [pets]
  not: [bird, rabbit, hamster]
  kinds:
    - dog crate / puppy crate / dog kennel / dog cage / pet crate
    - puppy pad / dog training pad / pee pad / training pad / potty pad
    - dog bed / puppy bed / pet bed
    - puppy food
    - puppy toy / puppy teething toy / dog toy / chew toy
    - dog bowl / puppy bowl / pet bowl / dog dish
    - {kind: puppy collar / dog collar, not: [shock, bark, prong, flea, training]}
    - dog leash / dog lead / puppy leash
    - puppy treat / training treat
    - dog playpen / puppy playpen / exercise pen / pet playpen / dog pen
    - dog gate / pet gate
    - dog id tag / pet id tag
    - {kind: puppy shampoo / dog shampoo, not: [flea]}
    - puppy blanket / dog blanket / pet blanket
    - pet stain remover / enzyme cleaner
    - {kind: puppy harness / dog harness, not: [lift, car]}
    - poop bag / dog waste bag
    - dog brush / slicker brush
    - clicker
    - {kind: dog chew / puppy chew / bully stick, not: [supplement, joint]}
    - crate mat / crate pad
    - dog carrier / pet carrier
    - dog nail clipper / pet nail clipper
- title: Walking the Dog @ Best Part of the Day
  context: dog leashes, harnesses and walking accessories
  departments: [pets]
  kinds:
    - dog leash / dog lead / retractable leash / pet leash / rope leash / slip lead
    - {kind: dog harness / pet harness / no pull harness / step in harness, not: [car, lift]}
    - {kind: dog collar, not: [shock, bark, prong, flea, training, recovery, cone]}
    - poop bag / poo bag / dog waste bag / waste bag / pick up bag
    - poop bag dispenser / poop bag holder
    - dog water bottle
    - treat pouch / dog walking bag
    - dog id tag / pet id tag / dog tag
    - dog collar light / leash light
    - dog raincoat / dog rain jacket
    - pooper scooper / poop scoop
    - {kind: head halter / dog headcollar / head collar, not: [horse]}
    - reflective dog vest
    - dog gps tracker
    - {kind: dog coat / dog jacket, not: [life]}
    - dog boot / dog shoe
    - training treat
    - collapsible dog bowl / travel bowl
    - leash coupler / leash splitter
    - paw cleaner / paw wipe
    - dog stroller / pet stroller
    - dog backpack
- title: Dog Bath Day @ Fresh, Fluffy and Clean
  context: dog bathing and grooming supplies
  departments: [pets]
  kinds:
    - dog shampoo / pet shampoo
    - {kind: dog brush / slicker brush / pet brush / grooming brush / pin brush, not: [horse]}
    - dog nail clipper / pet nail clipper / nail trimmer / claw clipper
    - dog towel / dog drying robe / pet towel
    - dog grooming clipper / dog hair clipper / pet clipper / dog clipper
    - deshedding tool / undercoat rake / deshedding brush / shedding blade
    - dog conditioner / dog detangler
    - nail grinder / pet nail grinder
    - grooming scissors / grooming shears
    - dog dryer / pet dryer
    - grooming glove
    - ear cleaner / ear cleanser / ear wipe
    - dog toothbrush / dog toothpaste
    - dog wipe / pet wipe / grooming wipe
    - dog bath tub / dog shower attachment
    - dog comb / grooming comb / pet comb / dematting comb
    - dog cologne / deodorizing spray / pet cologne
    - grooming table
    - dog grooming kit / pet grooming kit
    - dog bath brush / pet bath brush
    - paw balm
    - tear stain remover
    - paw cleaner / paw washer
    - lick mat
    - styptic powder
- title: Playtime with Your Dog @ Fetch, Tug, Repeat
  context: dog toys for fetch, tug and chewing
  departments: [pets]
  kinds:
    - {kind: dog ball / tennis ball / fetch ball / squeaky ball, not: [cat]}
    - {kind: dog rope toy / dog tug toy / rope toy / tug toy, not: [bird, parrot]}
    - squeaky dog toy / plush dog toy / squeaky toy / squeaker toy / stuffed dog toy / latex dog toy
    - {kind: dog chew toy / chew toy / rubber dog toy, not: [bird, rabbit, hamster, parrot]}
    - dog frisbee / dog flying disc / flying disc / dog flyer
    - ball launcher / ball thrower
    - dog puzzle toy / dog puzzle / interactive dog toy
    - treat dispensing toy / treat ball / treat toy / treat dispenser
    - snuffle mat
    - flirt pole
    - dog pool / dog splash pad
    - dog fetch stick / fetch toy
    - dog toy box / dog toy basket
    - chew bone / nylon bone
    - floating dog toy / dog water toy
    - dog ring toy
    - dog tunnel
    - dog bubble
    - dog treat
    - crinkle dog toy / stuffless dog toy
- title: Dog Training Time @ Sit, Stay, Good Dog
  context: dog obedience and agility training aids
  departments: [pets]
  not: [shock]
  kinds:
    - training treat / liver treat / training bites
    - clicker
    - treat pouch / treat bag / training pouch
    - dog whistle / training whistle
    - training leash / training lead / long line leash / check cord
    - no pull harness / training harness / front clip harness
    - {kind: slip lead / slip leash, not: [horse]}
    - dog doorbell / potty bell / training bell
    - dog agility set / dog agility hurdle / agility kit / weave pole
    - dog agility tunnel
    - dog training button / dog talking button
    - martingale collar
    - training dummy / retrieving bumper
    - {kind: head halter / dog headcollar / head collar, not: [horse]}
    - target stick
    - training pad / puppy pad / pee pad
    - dog crate
    - dog muzzle
    - dog gate / pet gate
    - chew deterrent / bitter spray
    - {kind: tug toy, not: [bird]}
    - dog puzzle toy / dog puzzle
    - elevated dog bed / dog cot
- title: Traveling with Pets @ Bring Your Best Friend
  context: pet carriers and car travel accessories
  departments: [pets, automotive]
  kinds:
    - pet carrier / dog carrier / cat carrier / travel carrier / soft sided carrier
    - dog car seat / dog booster seat / pet car seat / pet booster seat
    - dog seat cover / dog car hammock / pet seat cover
    - dog seat belt / dog car harness / pet seat belt / dog seatbelt
    - collapsible dog bowl / pet travel bowl / collapsible bowl / travel bowl
    - dog water bottle / pet water bottle
    - dog travel bag
    - dog travel crate / soft dog crate / travel kennel / travel crate / soft crate
    - dog car barrier / car dog guard / pet barrier
    - dog car ramp / dog ramp / pet ramp
    - pet stroller / dog stroller
    - dog cargo liner / dog boot liner
    - travel litter box / portable litter box
    - dog travel bed
    - pet backpack / pet sling
    - calming chew / calming treat / calming spray
    - poop bag / dog waste bag
    - pet id tag / dog id tag
    - portable playpen / pet tent
    - pet wipe / dog wipe
    - tie out cable
- title: Dinnertime for Dogs @ Bowls Licked Clean
  context: dog food, bowls and feeding supplies
  departments: [pets]
  kinds:
    - dry dog food / dog kibble
    - wet dog food / canned dog food
    - dog bowl / pet bowl / dog dish
    - {kind: slow feeder, not: [horse, hay, cat]}
    - elevated dog feeder / dog bowl stand / elevated feeder / raised feeder / double diner
    - dog food container / pet food container / pet food storage
    - dog food mat / pet feeding mat / pet placemat / pet food mat / bowl mat
    - automatic dog feeder / automatic pet feeder
    - dog water fountain / dog water dispenser / pet fountain
    - dog treat / dog biscuit
    - dog food topper
    - pet food scoop / dog food scoop
    - lick mat
    - pet can lid / pet can cover
    - dog treat jar / treat jar
    - freeze dried dog food / raw dog food
    - {kind: dental chew / dental stick, not: [cat]}
    - {kind: salmon oil, not: [cat]}
    - dog bone broth / dog gravy
    - {kind: gravity feeder / gravity waterer, not: [chicken, bird]}
    - dog probiotic
    - dog jerky
- title: Caring for Senior Dogs @ Comfort in Golden Years
  context: dog mobility, joint care and comfort
  departments: [pets]
  not: [puppy]
  kinds:
    - orthopedic dog bed / orthopaedic dog bed / memory foam dog bed / orthopedic pet bed
    - {kind: dog joint supplement / dog glucosamine / joint supplement / joint chew / glucosamine, not: [horse, equine]}
    - dog ramp / pet ramp
    - dog stairs / pet step / pet stairs / dog step
    - senior dog food
    - dog lift harness / dog support sling
    - dog diaper / dog nappy / belly band / male wrap
    - elevated dog bowl / raised dog bowl / elevated feeder / raised feeder
    - dog grip sock / dog sock
    - {kind: pet heating pad / heated dog bed, not: [reptile]}
    - washable pee pad / pee pad
    - dog wheelchair
    - dog knee brace / dog leg brace
    - dog pill treat / pill pocket
    - waterproof dog blanket
    - dog stroller / pet stroller
    - dog fish oil / salmon oil
    - dog multivitamin / senior dog vitamin
    - dog probiotic
    - calming chew
    - dog wipe / pet wipe
    - dog sweater
    - soft dog treat
- title: Winter with Your Dog @ Warm Paws, Wagging Tails
  context: warm dog clothing and paw protection
  departments: [pets]
  season: winter
  not: [cooling, summer]
  kinds:
    - {kind: dog coat / dog jacket / dog parka / pet coat / pet jacket / dog vest, not: [life, service, anxiety, harness]}
    - dog sweater / dog jumper / pet sweater
    - dog boot / dog bootie / dog shoe / pet boot
    - paw balm / paw wax
    - dog hoodie / pet hoodie / dog sweatshirt
    - dog blanket / pet blanket
    - heated dog bed / warming pet bed
    - dog pajamas / dog pyjamas / dog onesie / pet pajamas
    - dog snood / dog scarf
    - heated dog bowl / heated pet bowl
    - paw cleaner / paw washer
    - led dog collar
    - dog house
    - dog snowsuit
    - dog sock
    - dog towel / pet towel
    - {kind: pet heating pad / heated pet mat, not: [reptile]}
    - dog cave bed / donut dog bed
    - {kind: dog hat / dog beanie, not: [birthday, party, cowboy, sun]}
    - pet safe ice melt
    - crate cover / kennel cover
- title: Your Pet's Birthday @ Time to Paw-ty
  context: pet birthday treats, outfits and toys
  departments: [pets, party]
  kinds:
    - dog birthday hat / cat birthday hat / pet party hat / dog party hat / pet birthday hat
    - {kind: dog birthday bandana / dog bandana / pet bandana, not: [christmas, halloween, cooling]}
    - dog birthday cake / dog cake mix / dog cake
    - dog birthday toy
    - dog birthday treat / dog cookie / dog biscuit
    - dog birthday banner
    - dog bow tie / cat bow tie / pet bow tie / dog bowtie
    - dog tutu / dog dress / pet dress
    - dog birthday shirt
    - paw print balloon / dog birthday balloon
    - dog ice cream
    - dog gift box / cat gift box
    - dog tuxedo / pet tuxedo
    - plush dog toy / squeaky dog toy
    - catnip toy
    - cat treat
    - dog hair bow
    - dog cake topper
    - paw print plate / paw print napkin
    - dog birthday backdrop
    - paw print treat bag
- title: Bringing Kitten Home @ Settling In Nicely
  context: cat supplies for a new kitten
  departments: [pets]
  kinds:
    - kitten food
    - {kind: litter box / litter tray / litter pan / cat pan, not: [rabbit]}
    - cat litter / clumping litter / kitty litter
    - cat bed / kitten bed / cat cave
    - scratching post / cat scratcher / scratch pad
    - cat bowl / cat dish / pet bowl / cat feeder
    - cat carrier / pet carrier
    - kitten toy / cat toy
    - {kind: kitten collar / cat collar, not: [flea, recovery, cone]}
    - cat brush / slicker brush / cat comb
    - cat nail clipper / cat claw clipper / pet nail clipper
    - cat treat / kitten treat
    - cat water fountain / cat fountain / pet fountain
    - kitten milk / kitten milk replacer
    - cat blanket
    - litter scoop
    - litter mat
    - cat tree / cat condo / cat tower
    - cat wand / cat teaser
    - pet id tag / cat id tag
    - {kind: cat shampoo / kitten shampoo, not: [flea]}
    - cat food mat / pet feeding mat
    - automatic cat feeder
    - cat calming diffuser / cat calming spray
- title: Indoor Cat Playground @ Climb, Chase and Pounce
  context: cat trees, scratchers and toys
  departments: [pets]
  kinds:
    - cat tree / cat tower / cat condo / cat activity center
    - {kind: cat wand / cat teaser / wand toy / teaser toy / feather toy, not: [bird]}
    - cat tunnel
    - catnip toy
    - cat scratcher / scratching post / scratching pad / scratching board / scratch post
    - cat window perch / cat hammock / cat perch
    - cat laser toy / laser pointer / laser toy
    - cat mouse toy / cat toy mice / catnip mouse / mouse toy
    - cat ball / cat ball track / crinkle ball
    - cat shelf / cat wall step
    - cat puzzle feeder / cat treat puzzle
    - cat exercise wheel
    - cat spring toy
    - cat kicker
    - dried catnip / catnip spray / silvervine stick
    - electronic cat toy / interactive cat toy
    - {kind: cat house / cat cube / cat tent, not: [outdoor, heated]}
    - cat grass
    - cat play mat / cat activity mat
    - cat treat
    - cat chew toy
    - cat plush toy / cat fish toy
- title: Clean Home with Pets @ Less Fur, Fewer Smells
  context: pet hair, litter and odor cleanup
  departments: [pets, household, home]
  kinds:
    - pet hair remover / fur remover / pet hair roller
    - lint roller
    - pet stain remover / enzyme cleaner / urine remover / stain odor remover / urine destroyer
    - {kind: pet odor eliminator / pet odour eliminator / odor eliminator / odor remover / odor neutralizer, not: [shoe, fridge, toilet, smoke]}
    - pet hair vacuum / pet vacuum
    - litter mat
    - litter scoop / litter scooper
    - litter deodorizer / litter freshener
    - litter disposal system / litter pail
    - pet couch cover / pet furniture protector / pet sofa cover
    - pet air purifier
    - paw cleaner / paw washer
    - deshedding brush / deshedding tool
    - rubber broom / carpet rake
    - litter box liner / litter liner
    - carpet cleaner / carpet shampoo
    - pee pad / puppy pad / training pad
    - pet wipe / grooming wipe
    - grooming glove
    - cat litter
    - pooper scooper
    - pet feeding mat / dog food mat
    - dog doormat
    - waterproof pet blanket
    - carpet deodorizer / carpet powder
- title: Setting Up an Aquarium @ Your Own Underwater World
  context: aquarium tanks, filters and fish supplies
  departments: [pets]
  not: [reptile, pond]
  kinds:
    - fish tank / glass aquarium / aquarium starter kit / aquarium kit / fish bowl / betta tank
    - aquarium filter / power filter / canister filter / sponge filter / fish tank filter
    - aquarium heater / submersible heater / fish tank heater
    - aquarium light / aquarium hood / fish tank light
    - aquarium gravel / aquarium substrate / aquarium sand
    - aquarium plant
    - aquarium decoration / aquarium ornament / aquarium decor / fish tank decoration
    - {kind: fish food / fish flake / betta food / tropical flakes / goldfish food / cichlid pellets / algae wafers, not: [dog, cat]}
    - water conditioner
    - air pump
    - aquarium test kit / aquarium test strip
    - gravel vacuum / gravel cleaner / aquarium siphon
    - fish net / aquarium net
    - aquarium thermometer
    - algae scraper / algae scrubber / aquarium glass cleaner
    - air stone
    - aquarium driftwood
    - {kind: filter media / filter cartridge / filter pad, not: [fountain, litter]}
    - aquarium background
    - aquarium stand
    - airline tubing
    - automatic fish feeder
    - aquarium water pump / powerhead / circulation pump
    - aquarium rock / aquarium stone
    - aquarium salt
    - aquarium bacteria
- title: Life with Reptiles @ A Warm Place to Bask
  context: reptile terrariums, heating and habitat supplies
  departments: [pets]
  kinds:
    - terrarium / vivarium / reptile tank / reptile cage / reptile enclosure / reptile habitat
    - {kind: reptile heat lamp / basking bulb / basking lamp / heat lamp / heat bulb, not: [chicken, brooder]}
    - uvb bulb / uvb light / uvb lamp
    - reptile heat mat / reptile heating pad / under tank heater
    - reptile substrate / reptile bedding / reptile carpet / terrarium liner / reptile bark / reptile sand / snake bedding
    - reptile hide / reptile cave
    - reptile thermometer / reptile hygrometer
    - reptile thermostat
    - reptile bowl / reptile dish
    - reptile food / bearded dragon food / turtle food / tortoise food / gecko food / iguana food
    - reptile calcium / reptile vitamin / reptile supplement
    - reptile fogger / reptile mister
    - reptile vine / reptile plant / terrarium plant
    - feeding tongs
    - basking platform / turtle dock
    - ceramic heat emitter
    - dome lamp / clamp lamp / reptile light fixture
    - reptile hammock / lizard hammock
    - terrarium background / reptile background
    - terrarium moss / sphagnum moss
    - cork bark / reptile branch
    - dried crickets / reptile mealworms
    - turtle filter
    - terrarium screen cover
    - cricket keeper
- title: Life with Pet Birds @ Chirps Around the House
  context: pet bird cages, perches, toys and food
  departments: [pets]
  not: [wild, chicken]
  kinds:
    - {kind: bird cage / birdcage / parrot cage / flight cage / parakeet cage, not: [decorative, wedding]}
    - bird perch / parrot perch / rope perch
    - bird toy / parrot toy
    - parrot food / parakeet food / budgie food / cockatiel food / bird food / canary food / finch food / conure food / bird pellets
    - bird swing / parrot swing
    - cuttlebone / bird mineral block / cuttle bone
    - bird ladder / parrot ladder
    - bird feeding cup / bird cage feeder / coop cup / seed cup / bird bowl
    - bird cage cover
    - bird cage liner
    - millet
    - bird cage bath / parrot bath
    - parrot play stand / bird playground
    - bird carrier
    - seed catcher
    - bird treat / parrot treat
    - bird mirror
    - bird nest / bird hut / bird tent
    - bird waterer / bird water dispenser
    - bird vitamin
    - bird cage stand
    - bird cage cleaner
    - bird harness
- title: Small Pet Corner @ Homes for Tiny Friends
  context: rabbit, guinea pig and hamster supplies
  departments: [pets]
  kinds:
    - hamster cage / guinea pig cage / rabbit cage / rabbit hutch / small animal cage / small animal habitat / hamster habitat / ferret cage
    - {kind: small animal bedding / hamster bedding / guinea pig bedding / paper bedding / aspen bedding / small pet bedding, not: [snake, reptile]}
    - {kind: timothy hay / meadow hay / orchard grass / alfalfa hay, not: [horse]}
    - {kind: rabbit food / guinea pig food / hamster food / chinchilla food / gerbil food / rabbit pellets, not: [dog, cat]}
    - {kind: hamster wheel / exercise wheel, not: [cat]}
    - rabbit water bottle / hamster water bottle / small animal water bottle
    - hamster hideout / guinea pig hideout / hamster house / small animal hideout
    - rabbit chew toy / hamster chew toy / apple stick / small animal chew / small animal toy
    - {kind: hay feeder / hay rack, not: [horse, goat]}
    - small animal playpen
    - hamster tunnel / rabbit tunnel / guinea pig tunnel
    - rabbit litter box
    - guinea pig liner
    - hamster sand / chinchilla dust
    - {kind: rabbit treat / small animal treat / hamster treat / guinea pig treat, not: [dog, cat]}
    - hamster ball / small animal exercise ball
    - small animal bowl / hamster bowl / rabbit bowl
    - small animal carrier
    - rabbit harness / small animal harness
    - small animal hammock / ferret hammock / guinea pig bed
    - {kind: salt lick / mineral chew, not: [horse, bird, deer]}
    - small animal brush / rabbit brush
- title: Pet Recovery at Home @ Get Well Soon, Buddy
  context: pet first aid and after surgery care
  departments: [pets]
  kinds:
    - recovery collar / elizabethan collar / dog cone / e collar cone / inflatable collar / recovery cone / cat cone
    - recovery suit / cat recovery suit
    - {kind: pet wound spray / dog wound care / wound spray / antiseptic spray / wound gel, not: [horse]}
    - vet wrap / pet bandage / cohesive bandage / self adhesive bandage
    - pet thermometer / dog thermometer
    - pet pill dispenser / pet piller
    - pill pocket / dog pill treat / pill treat
    - feeding syringe
    - styptic powder
    - dog recovery sleeve
    - dog medical boot / dog recovery boot
    - eye wash / eye drop / eye rinse / dog eye drop
    - dog probiotic / cat probiotic
    - dog lift harness / dog support sling
    - pet first aid kit / dog first aid kit
    - hot spot spray / hot spot treatment
    - calming chew / calming treat
    - pee pad
    - {kind: pet heating pad, not: [reptile]}
    - dog diaper
    - pet electrolyte / nutritional gel
    - pill crusher / pill splitter
- title: Raising Backyard Chickens @ Fresh Eggs Every Morning
  context: poultry coops, feeders and care supplies
  departments: [garden, pets]
  not: [dog, cat]
  kinds:
    - chicken coop / hen house / poultry cage / chicken house
    - chicken feeder / poultry feeder / chick feeder
    - chicken waterer / poultry drinker / poultry waterer / poultry fountain / chick waterer
    - chicken feed / layer feed / layers pellet / chick starter / poultry feed
    - {kind: nesting box, not: [bird, parakeet]}
    - coop door
    - {kind: incubator, not: [reptile]}
    - brooder / coop heater / brooder heater
    - chicken wire / poultry netting
    - nesting pad / coop bedding
    - {kind: mealworm, not: [reptile]}
    - poultry grit / chicken grit / crushed oyster shell
    - egg basket / egg collecting apron
    - egg carton
    - chicken perch / chicken swing
    - chicken run
    - {kind: chicken treat / scratch grain, not: [jerky]}
    - {kind: heat lamp, not: [reptile, patio]}
    - poultry leg band
    - poultry nipple / chicken water cup
    - egg candler
    - poultry vitamin / chick electrolyte
    - chicken saddle
    - pine shavings
    - {kind: chicken toy, not: [plush, squeaky]}
- title: Down at the Stable @ Daily Care for Horses
  context: horse grooming, feeding and stable supplies
  departments: [pets, sports]
  not: [toy, dog]
  kinds:
    - horse brush / dandy brush
    - curry comb
    - hoof pick
    - horse halter / horse headcollar / rope halter / leather halter / nylon halter
    - lead rope / horse lead
    - {kind: horse blanket / turnout rug / turnout blanket / stable blanket / fly sheet / horse sheet, not: [tent]}
    - fly mask
    - {kind: hay net / horse hay bag / hay bag, not: [rabbit, guinea]}
    - horse shampoo
    - mane comb / mane detangler / mane brush / tail brush
    - horse treat
    - feed bucket / horse bucket
    - manure fork / stall fork / muck fork
    - hoof oil / hoof conditioner / hoof dressing
    - horse salt lick / salt block
    - sweat scraper
    - horse supplement / equine supplement
    - horse grooming kit / grooming tote
    - horse fly spray
    - feed scoop
    - horse leg wrap / polo wrap / standing wrap
    - horse liniment / poultice
    - saddle rack / bridle rack
    - saddle soap / tack cleaner
    - bell boot / horse boot
    - stall guard
    - horse clipper

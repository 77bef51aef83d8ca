# Model-written starter scenes: pets and animals.
- title: Welcome Home, Puppy @ The First Weeks Together
  context: dog supplies for a new puppy
  departments: [pets]
  not: [bird, rabbit, hamster]
  kinds:
    - dog crate / puppy crate / dog kennel / dog cage / pet crate
    - puppy pad / dog training pad / pee pad / training pad / potty pad
    - {kind: dog bed / puppy bed / pet bed, doubt: 1, not: [senior, orthopedic]}
    - puppy food
    - puppy toy / puppy teething toy / dog toy / chew toy
    - {kind: dog bowl / puppy bowl / pet bowl / dog dish, doubt: 1}
    - {kind: puppy collar / dog collar, doubt: 1, not: [shock, bark, prong, flea, training]}
    - dog leash / dog lead / puppy leash
    - puppy treat / training treat
    - {kind: dog playpen / puppy playpen / exercise pen / pet playpen / dog pen, doubt: 1}
    - {kind: dog gate / pet gate, doubt: 1}
    - {kind: dog id tag / pet id tag, doubt: 1, not: [service, memorial]}
    - {kind: puppy shampoo / dog shampoo, doubt: 1, not: [flea, medicated, antifungal]}
    - {kind: puppy blanket / dog blanket / pet blanket, doubt: 1}
    - {kind: pet stain remover / enzyme cleaner, doubt: 1}
    - {kind: puppy harness / dog harness, doubt: 1, not: [lift, car]}
    - poop bag / dog waste bag
    - {kind: dog brush / slicker brush, doubt: 1}
    - {kind: clicker, doubt: 1}
    - {kind: dog chew / puppy chew / bully stick, doubt: 2, not: [supplement, joint, senior, calming, allergy, probiotic]}
    - {kind: crate mat / crate pad, doubt: 1}
    - {kind: dog carrier / pet carrier, doubt: 2}
    - {kind: dog nail clipper / pet nail clipper, doubt: 3}
- title: Walking the Dog @ Best Part of the Day
  context: dog leashes, harnesses and walking accessories
  departments: [pets]
  kinds:
    - {kind: dog leash / dog lead / retractable leash / pet leash / rope leash / slip lead, not: [grooming, seat belt, tie out]}
    - {kind: dog harness / pet harness / no pull harness / step in harness, not: [car, lift]}
    - {kind: dog collar, not: [shock, bark, prong, flea, training, recovery, cone]}
    - {kind: poop bag / poo bag / dog waste bag / waste bag / pick up bag, not: [litter, diaper]}
    - poop bag dispenser / poop bag holder
    - dog water bottle
    - treat pouch / dog walking bag
    - {kind: dog id tag / pet id tag / dog tag, doubt: 1, not: [military, memorial, necklace]}
    - dog collar light / leash light
    - dog raincoat / dog rain jacket
    - {kind: pooper scooper / poop scoop, doubt: 2, not: [litter]}
    - {kind: head halter / dog headcollar / head collar, not: [horse]}
    - reflective dog vest
    - {kind: dog gps tracker, doubt: 2}
    - {kind: dog coat / dog jacket, doubt: 1, not: [life, recovery, anxiety, costume, surgery]}
    - {kind: dog boot / dog shoe, not: [medical, recovery]}
    - {kind: training treat, doubt: 2}
    - {kind: collapsible dog bowl / travel bowl, doubt: 2}
    - leash coupler / leash splitter
    - {kind: paw cleaner / paw wipe, doubt: 1}
    - {kind: dog stroller / pet stroller, doubt: 2}
    - {kind: dog backpack, doubt: 4}
- title: Dog Bath Day @ Fresh, Fluffy and Clean
  context: dog bathing and grooming supplies
  departments: [pets]
  kinds:
    - dog shampoo / pet shampoo
    - {kind: dog brush / slicker brush / pet brush / grooming brush / pin brush, doubt: 1, not: [horse]}
    - {kind: dog nail clipper / pet nail clipper / nail trimmer / claw clipper, doubt: 1, not: [hoof]}
    - dog towel / dog drying robe / pet towel
    - {kind: dog grooming clipper / dog hair clipper / pet clipper / dog clipper, doubt: 1}
    - {kind: deshedding tool / undercoat rake / deshedding brush / shedding blade, doubt: 1}
    - dog conditioner / dog detangler
    - {kind: nail grinder / pet nail grinder, doubt: 1}
    - {kind: grooming scissors / grooming shears, doubt: 1}
    - {kind: dog dryer / pet dryer, doubt: 1}
    - {kind: grooming glove, doubt: 1}
    - {kind: ear cleaner / ear cleanser / ear wipe, doubt: 2, not: [camera, otoscope]}
    - {kind: dog toothbrush / dog toothpaste, doubt: 2}
    - {kind: dog wipe / pet wipe / grooming wipe, doubt: 2}
    - dog bath tub / dog shower attachment
    - {kind: dog comb / grooming comb / pet comb / dematting comb, doubt: 1}
    - {kind: dog cologne / deodorizing spray / pet cologne, doubt: 1, not: [carpet, litter, room, yard]}
    - {kind: grooming table, doubt: 2}
    - dog grooming kit / pet grooming kit
    - dog bath brush / pet bath brush
    - {kind: paw balm, doubt: 3}
    - {kind: tear stain remover, doubt: 1}
    - {kind: paw cleaner / paw washer, doubt: 1}
    - bath lick mat / suction lick mat
    - {kind: styptic powder, doubt: 3}
- title: Playtime with Your Dog @ Fetch, Tug, Repeat
  context: dog toys for fetch, tug and chewing
  departments: [pets]
  kinds:
    - {kind: dog ball / tennis ball / fetch ball / squeaky ball, not: [cat, walker]}
    - {kind: dog rope toy / dog tug toy / rope toy / tug toy, not: [bird, parrot]}
    - squeaky dog toy / plush dog toy / squeaky toy / squeaker toy / stuffed dog toy / latex dog toy
    - {kind: dog chew toy / chew toy / rubber dog toy, not: [bird, rabbit, hamster, parrot]}
    - dog frisbee / dog flying disc / flying disc / dog flyer
    - ball launcher / ball thrower
    - dog puzzle toy / dog puzzle / interactive dog toy
    - {kind: treat dispensing toy / treat ball / treat toy / treat dispenser, not: [camera]}
    - snuffle mat
    - flirt pole
    - {kind: dog pool / dog splash pad, doubt: 2}
    - dog fetch stick / fetch toy
    - {kind: dog toy box / dog toy basket, doubt: 2}
    - {kind: chew bone / nylon bone, doubt: 1}
    - floating dog toy / dog water toy
    - dog ring toy
    - {kind: dog tunnel, doubt: 1, not: [bed]}
    - dog bubble
    - crinkle dog toy / stuffless dog toy
- title: Dog Training Time @ Sit, Stay, Good Dog
  context: dog obedience and agility training aids
  departments: [pets]
  not: [shock]
  kinds:
    - training treat / liver treat / training bites
    - clicker
    - {kind: treat pouch / treat bag / training pouch, not: [party, cellophane]}
    - {kind: dog whistle / training whistle, not: [referee, coach]}
    - training leash / training lead / long line leash / check cord
    - no pull harness / training harness / front clip harness
    - {kind: slip lead / slip leash, not: [horse]}
    - dog doorbell / potty bell / training bell
    - dog agility set / dog agility hurdle / agility kit / weave pole
    - dog agility tunnel
    - dog training button / dog talking button
    - {kind: martingale collar, doubt: 2}
    - training dummy / retrieving bumper
    - {kind: head halter / dog headcollar / head collar, not: [horse]}
    - {kind: target stick, doubt: 2}
    - {kind: training pad / puppy pad / pee pad, doubt: 1}
    - {kind: dog crate, doubt: 2}
    - {kind: dog muzzle, doubt: 4, not: [grooming]}
    - {kind: dog gate / pet gate, doubt: 3}
    - {kind: chew deterrent / bitter spray, doubt: 1}
    - {kind: tug toy, doubt: 4, not: [bird]}
    - dog place cot / dog training cot / dog training platform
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
    - {kind: dog car barrier / car dog guard / pet barrier, doubt: 1, not: [doorway, stair, fence, indoor]}
    - {kind: dog car ramp / dog ramp / pet ramp, doubt: 1, not: [bed, couch, sofa, pool]}
    - {kind: pet stroller / dog stroller, doubt: 2}
    - dog cargo liner / dog boot liner
    - travel litter box / portable litter box
    - dog travel bed
    - pet backpack / pet sling
    - {kind: calming chew / calming treat / calming spray, doubt: 2, not: [scratch]}
    - {kind: poop bag / dog waste bag, doubt: 3}
    - {kind: pet id tag / dog id tag, doubt: 3}
    - {kind: portable playpen / pet tent, doubt: 2, not: [teepee]}
    - {kind: pet wipe / dog wipe, doubt: 3}
    - {kind: tie out cable, doubt: 3}
- title: Dinnertime for Dogs @ Bowls Licked Clean
  context: dog food, bowls and feeding supplies
  departments: [pets]
  kinds:
    - dry dog food / dog kibble
    - wet dog food / canned dog food
    - dog bowl / pet bowl / dog dish
    - {kind: slow feeder, doubt: 1, not: [horse, hay, cat]}
    - elevated dog feeder / dog bowl stand / elevated feeder / raised feeder / double diner
    - dog food container / pet food container / pet food storage
    - dog food mat / pet feeding mat / pet placemat / pet food mat / bowl mat
    - automatic dog feeder / automatic pet feeder
    - {kind: dog water fountain / dog water dispenser / pet fountain, doubt: 1}
    - {kind: dog treat / dog biscuit, doubt: 2, not: [calming, training]}
    - {kind: dog food topper, doubt: 1}
    - pet food scoop / dog food scoop
    - {kind: lick mat, doubt: 1}
    - pet can lid / pet can cover
    - {kind: dog treat jar / treat jar, doubt: 1, not: [candy]}
    - freeze dried dog food / raw dog food
    - {kind: salmon oil, doubt: 1, not: [cat]}
    - dog bone broth / dog gravy
    - {kind: gravity feeder / gravity waterer, doubt: 1, not: [chicken, bird]}
    - {kind: dog jerky, doubt: 2}
- title: Caring for Senior Dogs @ Comfort in Golden Years
  context: dog mobility, joint care and comfort
  departments: [pets]
  not: [puppy]
  kinds:
    - orthopedic dog bed / orthopaedic dog bed / memory foam dog bed / orthopedic pet bed
    - {kind: dog joint supplement / dog glucosamine / joint supplement / joint chew / glucosamine, not: [horse, equine]}
    - {kind: dog ramp / pet ramp, not: [pool, boat, agility]}
    - {kind: dog stairs / pet step / pet stairs / dog step, not: [pool, boat]}
    - senior dog food
    - dog lift harness / dog support sling
    - {kind: dog diaper / dog nappy / belly band / male wrap, doubt: 2, not: [heat cycle]}
    - {kind: elevated dog bowl / raised dog bowl / elevated feeder / raised feeder, doubt: 2}
    - {kind: dog grip sock / dog sock, doubt: 1}
    - {kind: pet heating pad / heated dog bed, doubt: 1, not: [reptile]}
    - {kind: washable pee pad / pee pad, doubt: 3}
    - dog wheelchair
    - {kind: dog knee brace / dog leg brace, doubt: 1}
    - {kind: dog pill treat / pill pocket, doubt: 2}
    - {kind: waterproof dog blanket, doubt: 2}
    - {kind: dog stroller / pet stroller, doubt: 2}
    - {kind: dog fish oil / salmon oil, doubt: 2}
    - {kind: dog multivitamin / senior dog vitamin, doubt: 2}
    - {kind: dog probiotic, doubt: 3}
    - {kind: senior calming chew / cognitive chew, doubt: 2}
    - {kind: dog wipe / pet wipe, doubt: 4}
    - senior dog treat
- title: Winter with Your Dog @ Warm Paws, Wagging Tails
  context: warm dog clothing and paw protection
  departments: [pets]
  season: winter
  not: [cooling, summer]
  kinds:
    - {kind: dog coat / dog jacket / dog parka / pet coat / pet jacket / dog vest, doubt: 1, not: [life, service, anxiety, harness, recovery, surgery, calming, costume, tactical]}
    - dog sweater / dog jumper / pet sweater
    - {kind: dog boot / dog bootie / dog shoe / pet boot, doubt: 2, not: [hot pavement, medical, recovery]}
    - {kind: paw balm / paw wax, doubt: 1}
    - dog hoodie / pet hoodie / dog sweatshirt
    - {kind: dog blanket / pet blanket, doubt: 2}
    - heated dog bed / warming pet bed
    - {kind: dog pajamas / dog pyjamas / dog onesie / pet pajamas, doubt: 1, not: [recovery, surgery, shedding]}
    - {kind: dog snood / dog scarf, doubt: 2, not: [bandana, calming, grooming]}
    - heated dog bowl / heated pet bowl
    - {kind: paw cleaner / paw washer, doubt: 2}
    - insulated dog house / heated dog house / winter dog house
    - dog snowsuit
    - {kind: dog sock, doubt: 2, not: [hot pavement]}
    - {kind: dog drying robe / dog paw towel, doubt: 1}
    - {kind: pet heating pad / heated pet mat, doubt: 1, not: [reptile]}
    - {kind: dog cave bed / donut dog bed, doubt: 2}
    - {kind: dog hat / dog beanie, doubt: 3, not: [birthday, party, cowboy, sun]}
    - pet safe ice melt
    - insulated crate cover / insulated kennel cover
- title: Your Pet's Birthday @ Time to Paw-ty
  context: pet birthday treats, outfits and toys
  departments: [pets, party]
  kinds:
    - dog birthday hat / cat birthday hat / pet party hat / dog party hat / pet birthday hat
    - {kind: dog birthday bandana / dog bandana / pet bandana, doubt: 4, not: [christmas, halloween, cooling, wedding, easter, valentine, thanksgiving, patriotic, big brother, big sister]}
    - dog birthday cake / dog cake mix / dog cake
    - dog birthday toy
    - {kind: dog birthday treat / dog cookie / dog biscuit, doubt: 4}
    - dog birthday banner
    - {kind: dog bow tie / cat bow tie / pet bow tie / dog bowtie, doubt: 3, not: [christmas, halloween, wedding, valentine]}
    - {kind: dog tutu / dog dress / pet dress, doubt: 4, not: [christmas, halloween, wedding]}
    - dog birthday shirt
    - {kind: paw print balloon / dog birthday balloon, doubt: 1}
    - {kind: dog ice cream, doubt: 1}
    - {kind: dog gift box / cat gift box, doubt: 1, not: [christmas, memorial, sympathy]}
    - {kind: plush dog toy / squeaky dog toy, doubt: 4, not: [christmas, halloween]}
    - {kind: catnip toy, doubt: 4, not: [christmas, halloween]}
    - {kind: cat treat, doubt: 5}
    - {kind: dog hair bow, doubt: 4}
    - {kind: dog cake topper, doubt: 3}
    - {kind: paw print plate / paw print napkin, doubt: 2}
    - {kind: dog birthday backdrop, doubt: 1}
    - {kind: paw print treat bag, doubt: 2}
- title: Bringing Kitten Home @ Settling In Nicely
  context: cat supplies for a new kitten
  departments: [pets]
  kinds:
    - kitten food
    - {kind: litter box / litter tray / litter pan / cat pan, not: [rabbit]}
    - cat litter / clumping litter / kitty litter
    - {kind: cat bed / kitten bed / cat cave, not: [outdoor, feral]}
    - scratching post / cat scratcher / scratch pad
    - {kind: cat bowl / cat dish / pet bowl / cat feeder, doubt: 1}
    - {kind: cat carrier / pet carrier, doubt: 1}
    - kitten toy / cat toy
    - {kind: kitten collar / cat collar, not: [flea, recovery, cone]}
    - {kind: cat brush / slicker brush / cat comb, doubt: 1}
    - cat nail clipper / cat claw clipper / pet nail clipper
    - {kind: cat treat / kitten treat, doubt: 1, not: [senior]}
    - cat water fountain / cat fountain / pet fountain
    - {kind: kitten milk / kitten milk replacer, doubt: 1}
    - cat blanket
    - {kind: litter scoop, not: [reptile]}
    - litter mat
    - cat tree / cat condo / cat tower
    - cat wand / cat teaser
    - {kind: pet id tag / cat id tag, doubt: 2}
    - {kind: cat shampoo / kitten shampoo, doubt: 1, not: [flea]}
    - {kind: cat food mat / pet feeding mat, doubt: 1}
    - {kind: automatic cat feeder, doubt: 2}
    - {kind: cat calming diffuser / cat calming spray, doubt: 2}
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
    - {kind: cat laser toy / laser pointer / laser toy, not: [presentation, presenter]}
    - cat mouse toy / cat toy mice / catnip mouse / mouse toy
    - cat ball / cat ball track / crinkle ball
    - {kind: cat shelf / cat wall step, not: [decor]}
    - cat puzzle feeder / cat treat puzzle
    - cat exercise wheel
    - cat spring toy
    - cat kicker
    - {kind: dried catnip / catnip spray / silvervine stick, doubt: 1}
    - electronic cat toy / interactive cat toy
    - {kind: cat house / cat cube / cat tent, doubt: 3, not: [outdoor, heated]}
    - {kind: cat grass, doubt: 4}
    - cat play mat / cat activity mat
    - cat chew toy
    - cat plush toy / cat fish toy
- title: Clean Home with Pets @ Less Fur, Fewer Smells
  context: pet hair, litter and odor cleanup
  departments: [pets, household, home]
  kinds:
    - {kind: pet hair remover / fur remover / pet hair roller, not: [ear, facial]}
    - lint roller
    - {kind: pet stain remover / enzyme cleaner / urine remover / stain odor remover / urine destroyer, not: [tear, drain, septic]}
    - {kind: pet odor eliminator / pet odour eliminator / odor eliminator / odor remover / odor neutralizer, doubt: 2, not: [shoe, fridge, toilet, smoke, car, sneaker, refrigerator, garbage disposal, sport, hunting]}
    - {kind: pet hair vacuum / pet vacuum, not: [aquarium]}
    - litter mat
    - litter scoop / litter scooper
    - litter deodorizer / litter freshener
    - litter disposal system / litter pail
    - pet couch cover / pet furniture protector / pet sofa cover
    - pet air purifier
    - paw cleaner / paw washer
    - deshedding brush / deshedding tool
    - {kind: rubber broom / carpet rake, doubt: 1}
    - litter box liner / litter liner
    - {kind: carpet cleaner / carpet shampoo, doubt: 2, not: [commercial, automotive]}
    - {kind: pee pad / puppy pad / training pad, doubt: 2}
    - {kind: pet wipe / grooming wipe, doubt: 2}
    - {kind: grooming glove, doubt: 2}
    - {kind: cat litter, doubt: 2}
    - {kind: pooper scooper, doubt: 2}
    - {kind: pet feeding mat / dog food mat, doubt: 2}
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
    - {kind: fish food / fish flake / betta food / tropical flakes / goldfish food / cichlid pellets / algae wafers, doubt: 1, not: [dog, cat]}
    - {kind: water conditioner, doubt: 1, not: [softener, pool, spa]}
    - {kind: air pump, doubt: 1, not: [mattress, tire, bait]}
    - aquarium test kit / aquarium test strip
    - gravel vacuum / gravel cleaner / aquarium siphon
    - {kind: fish net / aquarium net, not: [decorative, landing]}
    - aquarium thermometer
    - algae scraper / algae scrubber / aquarium glass cleaner
    - air stone
    - aquarium driftwood
    - {kind: filter media / filter cartridge / filter pad, doubt: 1, not: [fountain, litter, pool, spa, hepa]}
    - aquarium background
    - aquarium stand
    - airline tubing
    - {kind: automatic fish feeder, doubt: 1}
    - {kind: aquarium water pump / powerhead / circulation pump, doubt: 1}
    - aquarium rock / aquarium stone
    - {kind: aquarium salt, doubt: 1}
    - aquarium bacteria
- title: Life with Reptiles @ A Warm Place to Bask
  context: reptile terrariums, heating and habitat supplies
  departments: [pets]
  kinds:
    - {kind: terrarium / vivarium / reptile tank / reptile cage / reptile enclosure / reptile habitat, doubt: 1, not: [succulent, geometric, fairy]}
    - {kind: reptile heat lamp / basking bulb / basking lamp / heat lamp / heat bulb, not: [chicken, brooder, food, therapy, bathroom]}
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
    - {kind: reptile vine / reptile plant / terrarium plant, not: [succulent]}
    - {kind: feeding tongs, doubt: 1}
    - basking platform / turtle dock
    - ceramic heat emitter
    - dome lamp / clamp lamp / reptile light fixture
    - {kind: reptile hammock / lizard hammock, doubt: 1}
    - terrarium background / reptile background
    - terrarium moss / sphagnum moss
    - {kind: cork bark / reptile branch, doubt: 1}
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
    - {kind: bird toy / parrot toy, not: [catnip]}
    - {kind: parrot food / parakeet food / budgie food / cockatiel food / bird food / canary food / finch food / conure food / bird pellets, doubt: 2, not: [suet, hummingbird, outdoor]}
    - {kind: bird swing / parrot swing, not: [hummingbird]}
    - cuttlebone / bird mineral block / cuttle bone
    - bird ladder / parrot ladder
    - bird feeding cup / bird cage feeder / coop cup / seed cup / bird bowl
    - bird cage cover
    - {kind: bird cage liner, doubt: 1}
    - {kind: millet, doubt: 2}
    - bird cage bath / parrot bath
    - parrot play stand / bird playground
    - bird carrier
    - seed catcher
    - {kind: bird treat / parrot treat, doubt: 1, not: [suet, woodpecker]}
    - {kind: bird mirror, doubt: 1}
    - {kind: bird nest / bird hut / bird tent, doubt: 2, not: [outdoor, decorative, artificial, craft]}
    - {kind: bird waterer / bird water dispenser, doubt: 1, not: [outdoor, garden, quail, poultry]}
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
    - {kind: hamster wheel / exercise wheel, doubt: 1, not: [cat]}
    - rabbit water bottle / hamster water bottle / small animal water bottle
    - hamster hideout / guinea pig hideout / hamster house / small animal hideout
    - rabbit chew toy / hamster chew toy / apple stick / small animal chew / small animal toy
    - {kind: hay feeder / hay rack, not: [horse, goat, cattle, sheep, livestock]}
    - small animal playpen
    - hamster tunnel / rabbit tunnel / guinea pig tunnel
    - rabbit litter box
    - guinea pig liner
    - hamster sand / chinchilla dust
    - {kind: rabbit treat / small animal treat / hamster treat / guinea pig treat, not: [dog, cat]}
    - {kind: hamster ball / small animal exercise ball, not: [human, cat]}
    - small animal bowl / hamster bowl / rabbit bowl
    - small animal carrier
    - {kind: rabbit harness / small animal harness, doubt: 1}
    - small animal hammock / ferret hammock / guinea pig bed
    - {kind: salt lick / mineral chew, not: [horse, bird, deer, cattle, goat, livestock]}
    - small animal brush / rabbit brush
- title: Pet Recovery at Home @ Get Well Soon, Buddy
  context: pet first aid and after surgery care
  departments: [pets]
  kinds:
    - {kind: recovery collar / elizabethan collar / dog cone / e collar cone / inflatable collar / recovery cone / cat cone, not: [swimming]}
    - recovery suit / cat recovery suit
    - {kind: pet wound spray / dog wound care / wound spray / antiseptic spray / wound gel, not: [horse]}
    - vet wrap / pet bandage / cohesive bandage / self adhesive bandage
    - {kind: pet thermometer / dog thermometer, doubt: 1, not: [reptile, aquarium, terrarium]}
    - pet pill dispenser / pet piller
    - pill pocket / dog pill treat / pill treat
    - {kind: feeding syringe, doubt: 1, not: [coral, aquarium]}
    - {kind: styptic powder, doubt: 2}
    - dog recovery sleeve
    - dog medical boot / dog recovery boot
    - {kind: eye wash / eye drop / eye rinse / dog eye drop, doubt: 1, not: [tear stain]}
    - {kind: dog lift harness / dog support sling, doubt: 1}
    - pet first aid kit / dog first aid kit
    - {kind: hot spot spray / hot spot treatment, doubt: 1}
    - {kind: calming chew / calming treat, doubt: 3}
    - {kind: pee pad, doubt: 3}
    - {kind: pet heating pad, doubt: 3, not: [reptile]}
    - {kind: pet electrolyte / nutritional gel, doubt: 1}
    - {kind: pill crusher / pill splitter, doubt: 1}
- title: Raising Backyard Chickens @ Fresh Eggs Every Morning
  context: poultry coops, feeders and care supplies
  departments: [garden, pets]
  not: [dog, cat]
  kinds:
    - chicken coop / hen house / poultry cage / chicken house
    - chicken feeder / poultry feeder / chick feeder
    - chicken waterer / poultry drinker / poultry waterer / poultry fountain / chick waterer
    - chicken feed / layer feed / layers pellet / chick starter / poultry feed
    - {kind: nesting box, not: [bird, parakeet, rabbit, bluebird, owl, decorative]}
    - coop door
    - {kind: incubator, not: [reptile, lab, puppy, kitten]}
    - brooder / coop heater / brooder heater
    - {kind: chicken wire / poultry netting, doubt: 1, not: [floral, craft, frame]}
    - nesting pad / coop bedding
    - {kind: mealworm, doubt: 2, not: [reptile, gecko, bearded, hedgehog, bluebird]}
    - poultry grit / chicken grit / crushed oyster shell
    - {kind: egg basket / egg collecting apron, not: [easter]}
    - {kind: egg carton, doubt: 1, not: [quail, easter, foam]}
    - chicken perch / chicken swing
    - chicken run
    - {kind: chicken treat / scratch grain, doubt: 2, not: [jerky, rawhide, breast]}
    - {kind: heat lamp, doubt: 2, not: [reptile, patio, food, therapy, bathroom, basking, terrarium]}
    - poultry leg band
    - poultry nipple / chicken water cup
    - egg candler
    - poultry vitamin / chick electrolyte
    - chicken saddle
    - {kind: pine shavings, doubt: 2}
    - {kind: chicken toy, doubt: 2, not: [plush, squeaky, rubber, screaming]}
- title: Down at the Stable @ Daily Care for Horses
  context: horse grooming, feeding and stable supplies
  departments: [pets, sports]
  not: [toy, dog]
  kinds:
    - horse brush / dandy brush
    - {kind: curry comb, doubt: 1}
    - hoof pick
    - horse halter / horse headcollar / rope halter / leather halter / nylon halter
    - lead rope / horse lead
    - {kind: horse blanket / turnout rug / turnout blanket / stable blanket / fly sheet / horse sheet, not: [tent, throw, saddle]}
    - fly mask
    - {kind: hay net / horse hay bag / hay bag, doubt: 1, not: [rabbit, guinea]}
    - horse shampoo
    - {kind: mane comb / mane detangler / mane brush / tail brush, doubt: 1}
    - horse treat
    - {kind: feed bucket / horse bucket, doubt: 1, not: [chicken, poultry]}
    - manure fork / stall fork / muck fork
    - hoof oil / hoof conditioner / hoof dressing
    - {kind: horse salt lick / salt block, doubt: 1, not: [cooking, grilling, deer, rabbit]}
    - sweat scraper
    - horse supplement / equine supplement
    - horse grooming kit / grooming tote
    - horse fly spray
    - {kind: feed scoop, doubt: 2, not: [bird]}
    - horse leg wrap / polo wrap / standing wrap
    - {kind: horse liniment / poultice, not: [human]}
    - saddle rack / bridle rack
    - {kind: saddle soap / tack cleaner, not: [shoe]}
    - {kind: bell boot / horse boot, doubt: 1}
    - stall guard
    - horse clipper

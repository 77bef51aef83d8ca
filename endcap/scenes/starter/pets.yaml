# Model-written starter scenes: pets and animals.
- title: Welcome Home, Puppy @ The First Weeks Together
  context: dog supplies for a new puppy
  departments: [pets]
  not: [bird, rabbit, hamster]
  kinds:
    - dog crate / puppy crate
    - puppy pad / dog training pad / pee pad
    - dog bed / puppy bed
    - puppy food
    - puppy toy / puppy teething toy
    - dog bowl / puppy bowl
    - {kind: puppy collar / dog collar, not: [shock, bark, prong, flea, training]}
    - dog leash / dog lead / puppy leash
    - puppy treat
    - dog playpen / puppy playpen / exercise pen
    - dog gate / pet gate
    - dog id tag / pet id tag
    - puppy shampoo
    - puppy blanket / dog blanket
    - pet stain remover / enzyme cleaner
- title: Walking the Dog @ Best Part of the Day
  context: dog leashes, harnesses and walking accessories
  departments: [pets]
  kinds:
    - dog leash / dog lead
    - {kind: dog harness, not: [car, lift]}
    - {kind: dog collar, not: [shock, bark, prong, flea, training, recovery, cone]}
    - poop bag / poo bag / dog waste bag
    - poop bag dispenser / poop bag holder
    - dog water bottle
    - treat pouch / dog walking bag
    - dog id tag / pet id tag
    - dog collar light
    - dog raincoat
    - pooper scooper
    - head halter / dog headcollar
    - reflective dog vest
    - dog gps tracker
- title: Dog Bath Day @ Fresh, Fluffy and Clean
  context: dog bathing and grooming supplies
  departments: [pets]
  kinds:
    - dog shampoo
    - dog brush / slicker brush
    - dog nail clipper / pet nail clipper
    - dog towel / dog drying robe
    - dog grooming clipper / dog hair clipper
    - deshedding tool / undercoat rake
    - dog conditioner / dog detangler
    - dog nail grinder / pet nail grinder
    - grooming scissors / grooming shears
    - dog dryer / pet dryer
    - grooming glove
    - dog ear cleaner
    - dog toothbrush / dog toothpaste
    - dog wipe / pet wipe
    - dog bath tub / dog shower attachment
    - dog comb / grooming comb
    - dog cologne
- title: Playtime with Your Dog @ Fetch, Tug, Repeat
  context: dog toys for fetch, tug and chewing
  departments: [pets]
  kinds:
    - dog ball
    - dog rope toy / dog tug toy
    - squeaky dog toy / plush dog toy
    - dog chew toy
    - dog frisbee / dog flying disc
    - ball launcher / ball thrower
    - dog puzzle toy / dog puzzle
    - treat dispensing toy / treat ball
    - snuffle mat
    - flirt pole
    - dog pool / dog splash pad
    - dog fetch stick
    - dog toy box / dog toy basket
- title: Dog Training Time @ Sit, Stay, Good Dog
  context: dog obedience and agility training aids
  departments: [pets]
  not: [shock]
  kinds:
    - training treat
    - clicker
    - treat pouch / treat bag
    - dog whistle
    - training leash / training lead / long line leash
    - no pull harness
    - {kind: slip lead / slip leash, not: [horse]}
    - dog doorbell / potty bell
    - dog agility set / dog agility hurdle
    - dog agility tunnel
    - dog training button / dog talking button
    - martingale collar
    - training dummy / retrieving bumper
    - head halter / dog headcollar
    - target stick
- title: Traveling with Pets @ Bring Your Best Friend
  context: pet carriers and car travel accessories
  departments: [pets, automotive]
  kinds:
    - pet carrier / dog carrier / cat carrier
    - dog car seat / dog booster seat
    - dog seat cover / dog car hammock
    - dog seat belt / dog car harness
    - collapsible dog bowl / pet travel bowl
    - dog water bottle
    - dog travel bag
    - dog travel crate / soft dog crate
    - dog car barrier / car dog guard
    - dog car ramp
    - pet stroller / dog stroller
    - dog cargo liner / dog boot liner
    - travel litter box / portable litter box
    - dog travel bed
- title: Dinnertime for Dogs @ Bowls Licked Clean
  context: dog food, bowls and feeding supplies
  departments: [pets]
  kinds:
    - dry dog food / dog kibble
    - wet dog food / canned dog food
    - dog bowl
    - {kind: slow feeder, not: [horse, hay, cat]}
    - elevated dog feeder / dog bowl stand
    - dog food container / pet food container
    - dog food mat / pet feeding mat
    - automatic dog feeder
    - dog water fountain / dog water dispenser
    - dog treat / dog biscuit
    - dog food topper
    - pet food scoop / dog food scoop
    - lick mat
    - pet can lid / pet can cover
    - dog treat jar
- title: Caring for Senior Dogs @ Comfort in Golden Years
  context: dog mobility, joint care and comfort
  departments: [pets]
  not: [puppy]
  kinds:
    - orthopedic dog bed / orthopaedic dog bed
    - dog joint supplement / dog glucosamine
    - dog ramp
    - dog stairs / pet step
    - senior dog food
    - dog lift harness / dog support sling
    - dog diaper / dog nappy / belly band
    - elevated dog bowl / raised dog bowl
    - dog grip sock
    - {kind: pet heating pad / heated dog bed, not: [reptile]}
    - washable pee pad
    - dog wheelchair
    - dog knee brace / dog leg brace
    - dog pill treat / pill pocket
    - waterproof dog blanket
- title: Winter with Your Dog @ Warm Paws, Wagging Tails
  context: warm dog clothing and paw protection
  departments: [pets]
  season: winter
  not: [cooling, summer]
  kinds:
    - dog coat / dog jacket
    - dog sweater / dog jumper
    - dog boot / dog bootie
    - paw balm / paw wax
    - dog hoodie
    - dog blanket
    - heated dog bed / warming pet bed
    - dog pajamas / dog pyjamas
    - dog snood / dog scarf
    - heated dog bowl / heated pet bowl
    - paw cleaner / paw washer
    - led dog collar
    - insulated dog house
    - dog snowsuit
- title: Your Pet's Birthday @ Time to Paw-ty
  context: pet birthday treats, outfits and toys
  departments: [pets, party]
  kinds:
    - dog birthday hat / cat birthday hat / pet party hat
    - dog birthday bandana
    - dog birthday cake / dog cake mix
    - dog birthday toy
    - dog birthday treat / dog cookie
    - dog birthday banner
    - dog bow tie / cat bow tie
    - dog tutu / dog dress
    - dog birthday shirt
    - paw print balloon / dog birthday balloon
    - dog ice cream
    - dog gift box / cat gift box
    - dog tuxedo
- title: Bringing Kitten Home @ Settling In Nicely
  context: cat supplies for a new kitten
  departments: [pets]
  kinds:
    - kitten food
    - litter box / litter tray
    - cat litter
    - cat bed / kitten bed
    - scratching post
    - cat bowl / cat dish
    - cat carrier
    - kitten toy / cat toy
    - {kind: kitten collar / cat collar, not: [flea, recovery, cone]}
    - cat brush
    - cat nail clipper / cat claw clipper
    - cat treat / kitten treat
    - cat water fountain
    - kitten milk
    - cat blanket
- title: Indoor Cat Playground @ Climb, Chase and Pounce
  context: cat trees, scratchers and toys
  departments: [pets]
  kinds:
    - cat tree / cat tower
    - cat wand / cat teaser
    - cat tunnel
    - catnip toy
    - cat scratcher / scratching post
    - cat window perch / cat hammock
    - cat laser toy
    - cat mouse toy / cat toy mice
    - cat ball / cat ball track
    - cat shelf / cat wall step
    - cat puzzle feeder / cat treat puzzle
    - cat exercise wheel
    - cat spring toy
    - cat kicker
    - dried catnip / catnip spray / silvervine stick
- title: Clean Home with Pets @ Less Fur, Fewer Smells
  context: pet hair, litter and odor cleanup
  departments: [pets, household, home]
  kinds:
    - pet hair remover
    - lint roller
    - pet stain remover / enzyme cleaner / urine remover
    - pet odor eliminator / pet odour eliminator
    - pet hair vacuum
    - litter mat
    - litter scoop
    - litter deodorizer / litter freshener
    - litter disposal system / litter pail
    - pet couch cover / pet furniture protector
    - pet air purifier
    - paw cleaner / paw washer
    - deshedding brush / deshedding tool
    - rubber broom / carpet rake
    - litter box liner
- title: Setting Up an Aquarium @ Your Own Underwater World
  context: aquarium tanks, filters and fish supplies
  departments: [pets]
  not: [reptile, pond]
  kinds:
    - fish tank / glass aquarium / aquarium starter kit
    - aquarium filter
    - aquarium heater
    - aquarium light
    - aquarium gravel / aquarium substrate / aquarium sand
    - aquarium plant
    - aquarium decoration / aquarium ornament
    - fish food / fish flake
    - water conditioner
    - aquarium air pump
    - aquarium test kit / aquarium test strip
    - gravel vacuum / gravel cleaner / aquarium siphon
    - fish net / aquarium net
    - aquarium thermometer
    - algae scraper
    - air stone
    - aquarium driftwood
- title: Life with Reptiles @ A Warm Place to Bask
  context: reptile terrariums, heating and habitat supplies
  departments: [pets]
  kinds:
    - terrarium / vivarium / reptile tank
    - reptile heat lamp / basking bulb / basking lamp
    - uvb bulb / uvb light
    - reptile heat mat / reptile heating pad
    - reptile substrate / reptile bedding / reptile carpet
    - reptile hide / reptile cave
    - reptile thermometer / reptile hygrometer
    - reptile thermostat
    - reptile bowl / reptile dish
    - reptile food / bearded dragon food / turtle food
    - reptile calcium
    - reptile fogger / reptile mister
    - reptile vine / reptile plant
    - feeding tongs
    - basking platform / turtle dock
    - ceramic heat emitter
- title: Life with Pet Birds @ Chirps Around the House
  context: pet bird cages, perches, toys and food
  departments: [pets]
  not: [wild, chicken]
  kinds:
    - {kind: bird cage / birdcage / parrot cage, not: [decorative, wedding]}
    - bird perch / parrot perch
    - bird toy / parrot toy
    - parrot food / parakeet food / budgie food / cockatiel food
    - bird swing
    - cuttlebone / bird mineral block
    - bird ladder
    - bird feeding cup / bird cage feeder
    - bird cage cover
    - bird cage liner
    - millet spray
    - bird cage bath / parrot bath
    - parrot play stand / bird playground
    - bird carrier
    - seed catcher
- title: Small Pet Corner @ Homes for Tiny Friends
  context: rabbit, guinea pig and hamster supplies
  departments: [pets]
  kinds:
    - hamster cage / guinea pig cage / rabbit cage / rabbit hutch
    - small animal bedding / hamster bedding / guinea pig bedding
    - {kind: timothy hay / meadow hay, not: [horse]}
    - rabbit food / guinea pig food / hamster food
    - hamster wheel
    - rabbit water bottle / hamster water bottle
    - hamster hideout / guinea pig hideout / hamster house
    - rabbit chew toy / hamster chew toy / apple stick
    - {kind: hay feeder / hay rack, not: [horse, goat]}
    - small animal playpen
    - hamster tunnel / rabbit tunnel / guinea pig tunnel
    - rabbit litter box
    - guinea pig liner
    - hamster sand / chinchilla dust
    - rabbit treat / small animal treat
- title: Pet Recovery at Home @ Get Well Soon, Buddy
  context: pet first aid and after surgery care
  departments: [pets]
  kinds:
    - recovery collar / elizabethan collar / dog cone
    - dog recovery suit / cat recovery suit
    - pet wound spray / dog wound care
    - vet wrap / pet bandage
    - pet thermometer / dog thermometer
    - pet pill dispenser / pet piller
    - pill pocket / dog pill treat
    - pet feeding syringe
    - styptic powder
    - dog recovery sleeve
    - dog medical boot / dog recovery boot
    - pet eye wash / dog eye drop
    - dog probiotic / cat probiotic
    - dog lift harness / dog support sling
- title: Raising Backyard Chickens @ Fresh Eggs Every Morning
  context: poultry coops, feeders and care supplies
  departments: [garden, pets]
  not: [dog, cat]
  kinds:
    - chicken coop / hen house
    - chicken feeder / poultry feeder
    - chicken waterer / poultry drinker
    - chicken feed / layer feed / layers pellet
    - chicken nesting box
    - automatic coop door
    - egg incubator
    - chick brooder / brooder heater
    - chicken wire / poultry netting
    - nesting pad / coop bedding
    - dried mealworm
    - poultry grit / chicken grit / crushed oyster shell
    - egg basket / egg collecting apron
    - egg carton
    - chicken perch / chicken swing
    - chicken run
- title: Down at the Stable @ Daily Care for Horses
  context: horse grooming, feeding and stable supplies
  departments: [pets, sports]
  not: [toy, dog]
  kinds:
    - horse brush / dandy brush
    - curry comb
    - hoof pick
    - horse halter / horse headcollar
    - lead rope
    - horse blanket / turnout rug
    - fly mask
    - hay net / horse hay bag
    - horse shampoo
    - mane comb / mane detangler
    - horse treat
    - feed bucket / horse bucket
    - manure fork
    - hoof oil / hoof conditioner
    - horse salt lick
    - sweat scraper
    - horse supplement

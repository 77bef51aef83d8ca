# Model-written starter scenes: pets and animals.
- title: Welcome Home, Puppy @ The First Weeks Together
  context: dog supplies for a new puppy
  departments: [pets]
  not: [bird, rabbit, hamster]
  kinds:
    - {kind: dog crate / puppy crate / dog kennel / dog cage / pet crate, not: [outdoor, heavy duty]}
    - puppy pad / dog training pad / pee pad / training pad / potty pad
    - {kind: dog bed / puppy bed / pet bed, doubt: 1, not: [senior, orthopedic, elevated, cooling]}
    - puppy food
    - {kind: puppy toy / puppy teething toy / dog chew toy / squeaky dog toy / dog rope toy, not: [stuffed animal, figurine, kids, baby]}
    - {kind: dog bowl / puppy bowl / pet bowl / dog dish, doubt: 1}
    - {kind: puppy collar / dog collar, doubt: 1, not: [shock, bark, prong, flea, training]}
    - dog leash / dog lead / puppy leash
    - {kind: puppy treat / training treat, not: [horse, cat]}
    - {kind: dog playpen / puppy playpen / exercise pen / pet playpen / dog pen, doubt: 1}
    - {kind: dog gate / pet gate, doubt: 1}
    - {kind: dog id tag / pet id tag, doubt: 1, not: [service, memorial]}
    - {kind: puppy shampoo / dog shampoo, doubt: 1, not: [flea, medicated, antifungal]}
    - {kind: puppy blanket / dog blanket / pet blanket, doubt: 1}
    - {kind: pet stain remover / enzyme cleaner, doubt: 1}
    - {kind: puppy harness / dog harness, doubt: 1, not: [lift, car]}
    - poop bag / dog waste bag
    - {kind: dog brush / slicker brush, doubt: 1}
    - {kind: dog clicker / training clicker, doubt: 1, not: [presentation, remote]}
    - {kind: dog chew / puppy chew / bully stick, doubt: 2, not: [supplement, joint, senior, calming, allergy, probiotic]}
    - {kind: crate mat / crate pad, doubt: 1}
    - {kind: dog carrier / pet carrier, doubt: 2}
    - {kind: dog nail clipper / pet nail clipper, doubt: 2}
- title: Walking the Dog @ Best Part of the Day
  context: dog leashes, harnesses and walking accessories
  departments: [pets]
  kinds:
    - {kind: dog leash / dog lead / retractable leash / pet leash / rope leash / slip lead, not: [grooming, seat belt, tie out, wall, hanger]}
    - {kind: dog harness / pet harness / no pull harness / step in harness, not: [car, lift]}
    - {kind: dog collar, not: [shock, bark, prong, flea, training, recovery, cone, cooling, calming, bow tie]}
    - {kind: poop bag / poo bag / dog waste bag / waste bag / pick up bag, not: [litter, diaper]}
    - poop bag dispenser / poop bag holder
    - {kind: dog water bottle, not: [crate, cage, kennel]}
    - treat pouch / dog walking bag
    - {kind: dog id tag / pet id tag / dog tag, doubt: 2, not: [military, memorial, necklace]}
    - dog collar light / leash light
    - dog raincoat / dog rain jacket
    - {kind: pooper scooper / poop scoop, doubt: 2, not: [litter]}
    - {kind: head halter / dog headcollar / head collar, not: [horse]}
    - reflective dog vest
    - {kind: dog gps tracker, doubt: 2}
    - {kind: dog coat / dog jacket, doubt: 1, not: [life, recovery, anxiety, costume, surgery, lab, wall, rack]}
    - {kind: dog boot / dog shoe, not: [medical, recovery, slipper, women, men]}
    - {kind: training treat, doubt: 2}
    - {kind: collapsible dog bowl / travel bowl, doubt: 2}
    - leash coupler / leash splitter
    - {kind: paw cleaner / paw wipe, doubt: 1}
    - {kind: dog stroller / pet stroller, doubt: 3}
    - {kind: dog saddlebag / dog hiking backpack, doubt: 4, not: [carrier]}
- title: Dog Bath Day @ Fresh, Fluffy and Clean
  context: dog bathing and grooming supplies
  departments: [pets]
  kinds:
    - {kind: dog shampoo / pet shampoo, not: [carpet, horse]}
    - {kind: dog brush / slicker brush / pet brush / grooming brush / pin brush, doubt: 1, not: [horse]}
    - {kind: dog nail clipper / pet nail clipper / nail trimmer / claw clipper, doubt: 1, not: [hoof, baby, bird]}
    - {kind: dog towel / dog drying robe / pet towel, not: [kitchen, dish, tea, embroidered]}
    - {kind: dog grooming clipper / dog hair clipper / pet clipper / dog clipper, doubt: 1}
    - {kind: deshedding tool / undercoat rake / deshedding brush / shedding blade, doubt: 1}
    - dog conditioner / dog detangler
    - {kind: nail grinder / pet nail grinder, doubt: 1}
    - {kind: grooming scissors / grooming shears, doubt: 1, not: [beard, nose, mustache, men]}
    - {kind: dog dryer / pet dryer, doubt: 1}
    - {kind: grooming glove, doubt: 1}
    - {kind: ear cleaner / ear cleanser / ear wipe, doubt: 3, not: [camera, otoscope]}
    - {kind: dog toothbrush / dog toothpaste, doubt: 4}
    - {kind: dog wipe / pet wipe / grooming wipe, doubt: 2, not: [sunscreen, sun, dental]}
    - dog bath tub / dog shower attachment
    - {kind: dog comb / grooming comb / pet comb / dematting comb, doubt: 1}
    - {kind: dog cologne / deodorizing spray / pet cologne, doubt: 1, not: [carpet, litter, room, yard]}
    - {kind: grooming table, doubt: 3}
    - dog grooming kit / pet grooming kit
    - dog bath brush / pet bath brush
    - {kind: paw balm, doubt: 4}
    - {kind: tear stain remover, doubt: 3, not: [chew, supplement]}
    - {kind: paw cleaner / paw washer, doubt: 1}
    - bath lick mat / suction lick mat
    - {kind: styptic powder, doubt: 4}
- title: Playtime with Your Dog @ Fetch, Tug, Repeat
  context: dog toys for fetch, tug and chewing
  departments: [pets]
  kinds:
    - {kind: dog ball / tennis ball / fetch ball / squeaky ball, not: [cat, walker, pressurized, racket, hopper]}
    - {kind: dog rope toy / dog tug toy / rope toy / tug toy, not: [bird, parrot]}
    - {kind: squeaky dog toy / plush dog chew toy / squeaky toy / squeaker toy / latex dog toy, not: [baby, stuffed animal, bath]}
    - {kind: dog chew toy / chew toy / rubber dog toy, not: [bird, rabbit, hamster, parrot, baby, sensory, teether]}
    - {kind: dog frisbee / dog flying disc / flying disc / dog flyer, not: [golf, ultimate]}
    - {kind: ball launcher / ball thrower, not: [baseball, football, kids]}
    - {kind: dog puzzle toy / dog puzzle / interactive dog toy, not: [jigsaw, piece, robot]}
    - {kind: treat dispensing toy / treat ball / treat toy / treat dispenser, not: [camera]}
    - snuffle mat
    - flirt pole
    - {kind: dog pool / dog splash pad, doubt: 2, not: [ramp]}
    - dog fetch stick / fetch toy
    - {kind: dog toy box / dog toy basket, doubt: 4}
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
    - {kind: dog clicker / training clicker / pet clicker, not: [presentation, remote]}
    - {kind: treat pouch / treat bag / training pouch, not: [party, cellophane, halloween, candy, christmas]}
    - {kind: dog whistle / training whistle, not: [referee, coach]}
    - training leash / training lead / long line leash / check cord
    - no pull harness / training harness / front clip harness
    - {kind: slip lead / slip leash, not: [horse]}
    - dog doorbell / potty bell / training bell
    - dog agility set / dog agility hurdle / agility kit / weave pole
    - dog agility tunnel
    - dog training button / dog talking button
    - {kind: martingale collar, doubt: 3}
    - {kind: training dummy / retrieving bumper, not: [boxing, grappling, martial, cpr, football]}
    - {kind: head halter / dog headcollar / head collar, not: [horse]}
    - {kind: target stick, doubt: 2}
    - {kind: training pad / puppy pad / pee pad, doubt: 1}
    - {kind: dog crate, doubt: 3}
    - {kind: dog muzzle, doubt: 5, not: [grooming]}
    - {kind: dog gate / pet gate, doubt: 4}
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
    - {kind: dog water bottle / pet water bottle, not: [cage, crate, hamster, rabbit]}
    - dog travel bag
    - dog travel crate / soft dog crate / travel kennel / travel crate / soft crate
    - {kind: dog car barrier / car dog guard / pet barrier, doubt: 1, not: [doorway, stair, fence, indoor]}
    - {kind: dog car ramp / dog ramp / pet ramp, doubt: 1, not: [bed, couch, sofa, pool, stairs, boat]}
    - {kind: pet stroller / dog stroller, doubt: 3}
    - dog cargo liner / dog boot liner
    - travel litter box / portable litter box
    - dog travel bed
    - pet backpack / pet sling
    - {kind: calming chew / calming treat / calming spray, doubt: 2, not: [scratch, horse]}
    - {kind: poop bag / dog waste bag, doubt: 4}
    - {kind: pet id tag / dog id tag, doubt: 4}
    - {kind: portable playpen / pet tent, doubt: 2, not: [teepee]}
    - {kind: pet wipe / dog wipe, doubt: 4}
    - {kind: tie out cable, doubt: 4}
- title: Dinnertime for Dogs @ Bowls Licked Clean
  context: dog food, bowls and feeding supplies
  departments: [pets]
  kinds:
    - dry dog food / dog kibble
    - wet dog food / canned dog food
    - {kind: dog bowl / pet bowl / dog dish, not: [travel, collapsible]}
    - {kind: slow feeder, doubt: 1, not: [horse, hay, cat]}
    - elevated dog feeder / dog bowl stand / elevated feeder / raised feeder / double diner
    - dog food container / pet food container / pet food storage
    - dog food mat / pet feeding mat / pet placemat / pet food mat / bowl mat
    - automatic dog feeder / automatic pet feeder
    - {kind: dog water fountain / dog water dispenser / pet fountain, doubt: 1}
    - {kind: dog treat / dog biscuit, doubt: 4, not: [calming, training]}
    - {kind: dog food topper, doubt: 1}
    - pet food scoop / dog food scoop
    - {kind: lick mat, doubt: 2, not: [bath, grooming]}
    - pet can lid / pet can cover
    - {kind: dog treat jar / treat jar, doubt: 3, not: [candy]}
    - freeze dried dog food / raw dog food
    - {kind: salmon oil, doubt: 1, not: [cat, softgel, capsule]}
    - dog bone broth / dog gravy
    - {kind: gravity feeder / gravity waterer, doubt: 1, not: [chicken, bird]}
    - {kind: dog jerky, doubt: 4}
    - {kind: adult dog food / grain free dog food, not: [treat]}
- title: Caring for Senior Dogs @ Comfort in Golden Years
  context: dog mobility, joint care and comfort
  departments: [pets]
  not: [puppy]
  kinds:
    - orthopedic dog bed / orthopaedic dog bed / memory foam dog bed / orthopedic pet bed
    - {kind: dog joint supplement / dog glucosamine / joint supplement / joint chew / glucosamine, not: [horse, equine, men, women]}
    - {kind: dog ramp / pet ramp, not: [pool, boat, agility]}
    - {kind: dog stairs / pet step / pet stairs / dog step, not: [pool, boat]}
    - senior dog food
    - dog lift harness / dog support sling
    - {kind: dog diaper / dog nappy / belly band / male wrap, doubt: 2, not: [heat cycle]}
    - {kind: elevated dog bowl / raised dog bowl / elevated feeder / raised feeder, doubt: 2}
    - {kind: dog grip sock / non slip dog sock / anti slip dog sock / dog toe grip, doubt: 1, not: [women, men, ladies, novelty, crew]}
    - {kind: pet heating pad / heated dog bed, doubt: 1, not: [reptile]}
    - {kind: washable pee pad / dog incontinence pad, doubt: 2}
    - dog wheelchair
    - {kind: dog knee brace / dog leg brace, doubt: 1}
    - {kind: dog pill treat / pill pocket, doubt: 2}
    - {kind: waterproof dog blanket, doubt: 3}
    - {kind: dog stroller / pet stroller, doubt: 2}
    - {kind: dog fish oil / salmon oil, doubt: 2}
    - {kind: dog multivitamin / senior dog vitamin, doubt: 3}
    - {kind: dog probiotic, doubt: 4}
    - {kind: senior calming chew / cognitive chew, doubt: 2}
    - senior dog treat
- title: Winter with Your Dog @ Warm Paws, Wagging Tails
  context: warm dog clothing and paw protection
  departments: [pets]
  season: winter
  not: [cooling, summer]
  kinds:
    - {kind: dog coat / dog jacket / dog parka / pet coat / pet jacket / dog vest, doubt: 1, not: [life, service, anxiety, harness, recovery, surgery, calming, costume, tactical, reflective safety vest, lab, wall, supplement]}
    - {kind: dog sweater / dog jumper / pet sweater, not: [women, men, ladies]}
    - {kind: dog boot / dog bootie / dog shoe / pet boot, doubt: 2, not: [hot pavement, medical, recovery, slipper, women, men, sandal]}
    - {kind: paw balm / paw wax, doubt: 1}
    - {kind: dog hoodie / pet hoodie / dog sweatshirt, not: [women, men, mom, dad, lover]}
    - {kind: dog blanket / pet blanket, doubt: 2, not: [lover, mom, memorial]}
    - heated dog bed / warming pet bed
    - {kind: dog pajamas / dog pyjamas / dog onesie / pet pajamas, doubt: 1, not: [recovery, surgery, shedding, women, men, kids, baby]}
    - {kind: dog snood / dog scarf, doubt: 2, not: [bandana, calming, grooming, women, ladies]}
    - heated dog bowl / heated pet bowl
    - {kind: paw cleaner / paw washer, doubt: 3}
    - insulated dog house / heated dog house / winter dog house
    - dog snowsuit
    - {kind: dog paw sock / non slip dog sock / anti slip dog sock / winter dog sock, doubt: 2, not: [hot pavement, women, men, ladies, novelty, crew]}
    - {kind: dog drying robe / dog paw towel, doubt: 1}
    - {kind: pet heating pad / heated pet mat, doubt: 1, not: [reptile]}
    - {kind: dog cave bed / donut dog bed, doubt: 2}
    - {kind: dog winter hat / knit dog hat / dog beanie, doubt: 2, not: [birthday, party, cowboy, sun, baseball, women, men]}
    - pet safe ice melt
    - insulated crate cover / insulated kennel cover
- title: Your Pet's Birthday @ Time to Paw-ty
  context: pet birthday treats, outfits and toys
  departments: [pets, party]
  kinds:
    - dog birthday hat / cat birthday hat / pet party hat / dog party hat / pet birthday hat
    - {kind: dog birthday bandana / pet birthday bandana / cat birthday bandana, not: [christmas, halloween, cooling, wedding, easter, valentine, thanksgiving, patriotic, big brother, big sister]}
    - {kind: dog birthday cake / dog cake mix / dog cake, not: [wedding]}
    - {kind: dog birthday toy, not: [stuffed animal, kids, soft toy]}
    - dog birthday treat / dog birthday cookie / dog birthday biscuit
    - dog birthday banner
    - {kind: dog bow tie / cat bow tie / pet bow tie / dog bowtie, doubt: 4, not: [christmas, halloween, wedding, valentine]}
    - {kind: dog tutu / dog birthday dress / dog party dress, doubt: 2, not: [christmas, halloween, wedding]}
    - {kind: dog birthday shirt, not: [women, men, toddler, kids]}
    - {kind: paw print balloon / dog birthday balloon, doubt: 1}
    - {kind: dog ice cream, doubt: 1}
    - {kind: dog gift box / cat gift box, doubt: 1, not: [christmas, memorial, sympathy]}
    - {kind: dog cake toy / dog cupcake toy / dog party toy, doubt: 1, not: [christmas, halloween, favor, kids]}
    - {kind: cat birthday toy / catnip birthday toy / catnip cake toy, doubt: 1, not: [christmas, halloween, kids]}
    - {kind: cat birthday treat / cat birthday cake, doubt: 1, not: [topper]}
    - {kind: dog hair bow, doubt: 5}
    - {kind: dog cake topper, doubt: 3, not: [wedding, bride]}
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
    - {kind: cat bowl / cat dish / pet bowl / cat feeder, doubt: 1, not: [senior]}
    - {kind: cat carrier / pet carrier, doubt: 1}
    - {kind: kitten toy / cat toy, not: [stuffed animal, figurine, kids, baby]}
    - {kind: kitten collar / cat collar, not: [flea, recovery, cone]}
    - {kind: cat brush / slicker brush / cat comb, doubt: 1}
    - cat nail clipper / cat claw clipper / pet nail clipper
    - {kind: cat treat / kitten treat, doubt: 1, not: [senior]}
    - cat water fountain / cat fountain / pet fountain
    - {kind: kitten milk / kitten milk replacer, doubt: 1}
    - {kind: cat blanket, not: [lover, women, girls, throw]}
    - {kind: litter scoop, not: [reptile]}
    - litter mat
    - {kind: cat tree / cat condo / cat tower, not: [christmas, ornament]}
    - cat wand / cat teaser
    - {kind: pet id tag / cat id tag, doubt: 2}
    - {kind: cat shampoo / kitten shampoo, doubt: 1, not: [flea]}
    - {kind: cat food mat / pet feeding mat, doubt: 1}
    - {kind: automatic cat feeder, doubt: 3}
    - {kind: cat calming diffuser / cat calming spray, doubt: 2}
- title: Indoor Cat Playground @ Climb, Chase and Pounce
  context: cat trees, scratchers and toys
  departments: [pets]
  kinds:
    - {kind: cat tree / cat tower / cat condo / cat activity center, not: [christmas, ornament]}
    - {kind: cat wand / cat teaser / wand toy / teaser toy / feather toy, not: [bird]}
    - cat tunnel
    - catnip toy
    - cat scratcher / scratching post / scratching pad / scratching board / scratch post
    - cat window perch / cat hammock / cat perch
    - {kind: cat laser toy / laser pointer / laser toy, not: [presentation, presenter]}
    - cat mouse toy / cat toy mice / catnip mouse / mouse toy
    - {kind: cat ball / cat ball track / crinkle ball, not: [litter, hairball, fountain]}
    - {kind: cat shelf / cat wall step, not: [decor]}
    - cat puzzle feeder / cat treat puzzle
    - cat exercise wheel
    - cat spring toy
    - cat kicker
    - {kind: dried catnip / catnip spray / silvervine stick, doubt: 1}
    - {kind: electronic cat toy / interactive cat toy, not: [kids, robot, toddler]}
    - {kind: cat house / cat cube / cat tent, doubt: 4, not: [outdoor, heated]}
    - {kind: cat grass, doubt: 5}
    - cat play mat / cat activity mat
    - cat chew toy
    - {kind: catnip plush toy / cat fish toy, not: [stuffed animal, kids]}
- title: Clean Home with Pets @ Less Fur, Fewer Smells
  context: pet hair, litter and odor cleanup
  departments: [pets, household, home]
  kinds:
    - {kind: pet hair remover / fur remover / pet hair roller, not: [ear, facial]}
    - lint roller
    - {kind: pet stain remover / enzyme cleaner / urine remover / stain odor remover / urine destroyer, not: [tear, drain, septic]}
    - {kind: pet odor eliminator / pet odour eliminator / pet odor remover / pet odor neutralizer / urine odor eliminator, doubt: 1, not: [shoe, fridge, toilet, smoke, car, sneaker, refrigerator, garbage disposal, sport, hunting]}
    - {kind: pet hair vacuum / pet vacuum, not: [aquarium, replacement]}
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
    - {kind: pet wipe / grooming wipe, doubt: 3, not: [sunscreen, ear, eye, dental]}
    - {kind: grooming glove, doubt: 2}
    - {kind: cat litter, doubt: 2}
    - {kind: pooper scooper, doubt: 4}
    - {kind: pet feeding mat / dog food mat, doubt: 3}
    - {kind: dog doormat, not: [welcome, funny]}
    - waterproof pet blanket
    - carpet deodorizer / carpet powder
- title: Setting Up an Aquarium @ Your Own Underwater World
  context: aquarium tanks, filters and fish supplies
  departments: [pets]
  not: [reptile, pond]
  kinds:
    - {kind: fish tank / glass aquarium / aquarium starter kit / aquarium kit / fish bowl / betta tank, not: [toy, artificial jellyfish, centerpiece, cocktail]}
    - {kind: aquarium filter / power filter / canister filter / sponge filter / fish tank filter, not: [pool, vacuum, respirator]}
    - {kind: aquarium heater / submersible heater / fish tank heater, not: [bucket, stock tank]}
    - aquarium light / aquarium hood / fish tank light
    - aquarium gravel / aquarium substrate / aquarium sand
    - aquarium plant
    - aquarium decoration / aquarium ornament / aquarium decor / fish tank decoration
    - {kind: fish food / fish flake / betta food / tropical flakes / goldfish food / cichlid pellets / algae wafers, doubt: 1, not: [dog, cat, koi, bonito, bait]}
    - {kind: aquarium water conditioner / tap water conditioner / betta water conditioner / fish water conditioner, doubt: 1, not: [softener, pool, spa]}
    - {kind: aquarium air pump / fish tank air pump, doubt: 1, not: [mattress, tire, bait]}
    - aquarium test kit / aquarium test strip
    - gravel vacuum / gravel cleaner / aquarium siphon
    - {kind: fish net / aquarium net, not: [decorative, landing, fishing, cast, stocking, party]}
    - aquarium thermometer
    - algae scraper / algae scrubber / aquarium glass cleaner
    - air stone
    - aquarium driftwood
    - {kind: aquarium filter media / aquarium filter cartridge / aquarium filter pad / bio media, doubt: 1, not: [fountain, litter, pool, spa, hepa]}
    - aquarium background
    - aquarium stand
    - airline tubing
    - {kind: automatic fish feeder, doubt: 1}
    - {kind: aquarium water pump / powerhead / circulation pump, doubt: 1, not: [fountain, hot water, trimmer]}
    - aquarium rock / aquarium stone
    - {kind: aquarium salt, doubt: 1}
    - aquarium bacteria
- title: Life with Reptiles @ A Warm Place to Bask
  context: reptile terrariums, heating and habitat supplies
  departments: [pets]
  kinds:
    - {kind: terrarium / vivarium / reptile tank / reptile cage / reptile enclosure / reptile habitat, doubt: 1, not: [succulent, geometric, fairy, air plant, planter, candle, hanging, tarantula]}
    - {kind: reptile heat lamp / basking bulb / basking lamp / heat lamp / heat bulb, not: [chicken, brooder, food, therapy, bathroom, chick, patio, livestock]}
    - {kind: uvb bulb / uvb light / uvb lamp, not: [psoriasis, phototherapy, tanning, grow]}
    - reptile heat mat / reptile heating pad / under tank heater
    - reptile substrate / reptile bedding / reptile carpet / terrarium liner / reptile bark / reptile sand / snake bedding
    - reptile hide / reptile cave
    - reptile thermometer / reptile hygrometer
    - reptile thermostat
    - reptile bowl / reptile dish
    - reptile food / bearded dragon food / turtle food / tortoise food / gecko food / iguana food
    - reptile calcium / reptile vitamin / reptile supplement
    - reptile fogger / reptile mister
    - {kind: reptile vine / reptile plant / terrarium plant, not: [succulent, live, fairy]}
    - {kind: feeding tongs, doubt: 1, not: [aquarium, coral]}
    - basking platform / turtle dock
    - ceramic heat emitter
    - reptile dome lamp / reptile clamp lamp / terrarium dome lamp / reptile light fixture
    - {kind: reptile hammock / lizard hammock, doubt: 1}
    - terrarium background / reptile background
    - {kind: terrarium moss / reptile moss, not: [craft, fairy]}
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
    - {kind: bird cage / birdcage / parrot cage / flight cage / parakeet cage, not: [decorative, wedding, veil, candle, ornament, trap]}
    - {kind: bird perch / parrot perch / rope perch, not: [window feeder, hummingbird]}
    - {kind: bird toy / parrot toy, not: [catnip, cat, dog, plush, kids, wind up]}
    - {kind: parrot food / parakeet food / budgie food / cockatiel food / bird food / canary food / finch food / conure food / bird pellets, doubt: 2, not: [suet, hummingbird, outdoor, cardinal, nyjer, mealworm, songbird]}
    - {kind: bird swing / parrot swing, not: [hummingbird]}
    - cuttlebone / bird mineral block / cuttle bone
    - bird ladder / parrot ladder
    - bird feeding cup / bird cage feeder / coop cup / seed cup / bird bowl
    - bird cage cover
    - {kind: bird cage liner, doubt: 1}
    - {kind: millet spray / spray millet / bird millet, doubt: 1}
    - bird cage bath / parrot bath
    - parrot play stand / bird playground
    - bird carrier
    - seed catcher
    - {kind: bird treat / parrot treat, doubt: 1, not: [suet, woodpecker]}
    - {kind: bird mirror, doubt: 1, not: [wall, decor, compact]}
    - {kind: bird nest / bird hut / bird tent, doubt: 2, not: [outdoor, decorative, artificial, craft, wreath, edible, fern, bluebird, wren, hummingbird]}
    - {kind: bird waterer / bird water dispenser, doubt: 1, not: [outdoor, garden, quail, poultry]}
    - bird vitamin
    - bird cage stand
    - bird cage cleaner
    - bird harness
- title: Small Pet Corner @ Homes for Tiny Friends
  context: rabbit, guinea pig and hamster supplies
  departments: [pets]
  kinds:
    - {kind: hamster cage / guinea pig cage / rabbit cage / rabbit hutch / small animal cage / small animal habitat / hamster habitat / ferret cage, not: [trap, transport]}
    - {kind: small animal bedding / hamster bedding / guinea pig bedding / paper bedding / aspen bedding / small pet bedding, not: [snake, reptile]}
    - {kind: timothy hay / meadow hay / orchard grass / alfalfa hay, not: [horse]}
    - {kind: rabbit food / guinea pig food / hamster food / chinchilla food / gerbil food / rabbit pellets, not: [dog, cat]}
    - {kind: hamster wheel / small animal exercise wheel / chinchilla wheel / hedgehog wheel, doubt: 1, not: [cat]}
    - rabbit water bottle / hamster water bottle / small animal water bottle
    - hamster hideout / guinea pig hideout / hamster house / small animal hideout
    - {kind: rabbit chew toy / hamster chew toy / apple stick / small animal chew / small animal toy, not: [dog, cat, figurine, plush]}
    - {kind: hay feeder / hay rack, not: [horse, goat, cattle, sheep, livestock]}
    - small animal playpen
    - hamster tunnel / rabbit tunnel / guinea pig tunnel
    - rabbit litter box
    - guinea pig liner
    - hamster sand / chinchilla dust
    - {kind: rabbit treat / small animal treat / hamster treat / guinea pig treat, not: [dog, cat]}
    - {kind: hamster ball / small animal exercise ball, not: [human, cat]}
    - {kind: small animal bowl / hamster bowl / rabbit bowl, not: [easter, serving, candy]}
    - small animal carrier
    - {kind: rabbit harness / small animal harness, doubt: 1}
    - small animal hammock / ferret hammock / guinea pig bed
    - {kind: small animal salt lick / rabbit salt lick / hamster salt lick / small animal mineral chew, not: [horse, bird, deer, cattle, goat, livestock]}
    - small animal brush / rabbit brush
- title: Pet Recovery at Home @ Get Well Soon, Buddy
  context: pet first aid and after surgery care
  departments: [pets]
  kinds:
    - {kind: recovery collar / elizabethan collar / dog cone / e collar cone / inflatable collar / recovery cone / cat cone, not: [swimming, travel, neck traction]}
    - {kind: recovery suit / cat recovery suit, not: [women, men, postpartum]}
    - {kind: pet wound spray / dog wound care / wound spray / antiseptic spray / wound gel, not: [horse]}
    - {kind: vet wrap / pet bandage / cohesive bandage / self adhesive bandage, not: [tattoo, athletic]}
    - {kind: pet thermometer / dog thermometer, doubt: 1, not: [reptile, aquarium, terrarium]}
    - pet pill dispenser / pet piller
    - pill pocket / dog pill treat / pill treat
    - {kind: feeding syringe, doubt: 1, not: [coral, aquarium]}
    - {kind: styptic powder, doubt: 3}
    - dog recovery sleeve
    - dog medical boot / dog recovery boot
    - {kind: eye wash / eye drop / eye rinse / dog eye drop, doubt: 1, not: [tear stain]}
    - {kind: dog lift harness / dog support sling, doubt: 1}
    - pet first aid kit / dog first aid kit
    - {kind: hot spot spray / hot spot treatment, doubt: 1}
    - {kind: calming chew / calming treat, doubt: 4}
    - {kind: pee pad, doubt: 4}
    - {kind: pet heating pad, doubt: 3, not: [reptile, outdoor, whelping]}
    - {kind: pet electrolyte / nutritional gel, doubt: 1}
    - {kind: pill crusher / pill splitter, doubt: 1}
- title: Raising Backyard Chickens @ Fresh Eggs Every Morning
  context: poultry coops, feeders and care supplies
  departments: [garden, pets]
  not: [dog, cat]
  kinds:
    - {kind: chicken coop / hen house / poultry cage / chicken house, not: [sign, toy, decor]}
    - chicken feeder / poultry feeder / chick feeder
    - chicken waterer / poultry drinker / poultry waterer / poultry fountain / chick waterer
    - chicken feed / layer feed / layers pellet / chick starter / poultry feed
    - {kind: nesting box, not: [bird, parakeet, rabbit, bluebird, owl, decorative]}
    - coop door
    - {kind: egg incubator / poultry incubator, not: [reptile, lab, puppy, kitten]}
    - brooder / coop heater / brooder heater
    - {kind: chicken wire / poultry netting, doubt: 1, not: [floral, craft, frame]}
    - nesting pad / coop bedding
    - {kind: mealworm, doubt: 2, not: [reptile, gecko, bearded, hedgehog, bluebird]}
    - poultry grit / chicken grit / crushed oyster shell
    - {kind: egg basket / egg collecting apron, not: [easter]}
    - {kind: egg carton, doubt: 1, not: [quail, easter, foam, refrigerator, fridge]}
    - chicken perch / chicken swing
    - chicken run
    - {kind: hen treat / poultry treat / backyard chicken treat / flock treat / scratch grain, doubt: 1, not: [jerky, rawhide, breast]}
    - {kind: brooder heat lamp / chicken heat lamp / poultry heat lamp, doubt: 1, not: [reptile, patio, food, therapy, bathroom, basking, terrarium]}
    - poultry leg band
    - poultry nipple / chicken water cup
    - egg candler
    - poultry vitamin / chick electrolyte
    - chicken saddle
    - {kind: pine shavings, doubt: 2}
    - {kind: chicken coop toy / chicken pecking toy / chicken xylophone, doubt: 1, not: [plush, squeaky, rubber, screaming]}
- title: Down at the Stable @ Daily Care for Horses
  context: horse grooming, feeding and stable supplies
  departments: [pets, sports]
  not: [toy, dog]
  kinds:
    - {kind: horse brush / dandy brush, not: [shoe, shaving, beard, horsehair, upholstery]}
    - {kind: curry comb, doubt: 1}
    - hoof pick
    - {kind: horse halter / horse headcollar / rope halter / leather halter / nylon halter, not: [top, dress, bra, cattle, goat, sheep, llama]}
    - {kind: lead rope / horse lead, not: [cattle, goat]}
    - {kind: horse blanket / turnout rug / turnout blanket / stable blanket / fly sheet / horse sheet, not: [tent, throw, saddle, girls, plush, sherpa]}
    - fly mask
    - {kind: hay net / horse hay bag / hay bag, doubt: 1, not: [rabbit, guinea]}
    - horse shampoo
    - {kind: mane comb / mane detangler / mane brush / tail brush, doubt: 1}
    - horse treat
    - {kind: feed bucket / horse bucket, doubt: 1, not: [chicken, poultry]}
    - manure fork / stall fork / muck fork
    - hoof oil / hoof conditioner / hoof dressing
    - {kind: horse salt lick / salt block, doubt: 1, not: [cooking, grilling, deer, rabbit, serving, lamp, softener]}
    - sweat scraper
    - horse supplement / equine supplement
    - horse grooming kit / grooming tote
    - horse fly spray
    - {kind: feed scoop, doubt: 2, not: [bird]}
    - horse leg wrap / polo wrap / standing wrap
    - {kind: horse liniment / poultice, not: [human]}
    - {kind: saddle rack / bridle rack, not: [bike, bicycle, motorcycle]}
    - {kind: saddle soap / tack cleaner, not: [shoe]}
    - {kind: bell boot / horse boot, doubt: 3, not: [women, men, riding, cowboy]}
    - stall guard
    - horse clipper
    - {kind: stall mat, doubt: 1, not: [gym, shower]}
    - muck bucket / muck tub

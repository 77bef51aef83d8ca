# Model-written starter scenes: camping, hiking and life outdoors.
- title: Happy Camping @ Nights Under the Stars
  context: camping gear for a night outdoors
  departments: [outdoors, sports]
  kinds:
    - {kind: tent, not: [play, grow, beach, canopy, party, shower, privacy, pet, sauna, tanning, wedding, mesh food, photography, greenhouse, ice fishing, teepee]}
    - {kind: sleeping bag, not: [baby, doll, emergency, slumber, nap, stroller, toddler]}
    - sleeping pad / sleeping mat / camping mat / camp pad / self inflating mat
    - {kind: lantern, not: [paper, candle, decorative, sky, wall, moroccan, wedding, chinese, pendant, sconce, halloween, christmas, post, flameless]}
    - camp stove / camping stove / backpacking stove
    - {kind: camping chair / camp chair / quad chair, not: [stadium, bleacher]}
    - {kind: headlamp / head torch, not: [bike, bicycle, car, assembly, halogen, motorcycle, surgical, dental, loupe]}
    - {kind: cooler / cool box, not: [wine, air, can, towel, evaporative, cpu, oil, dispenser, breastmilk, insulin, lunch, jockey]}
    - {kind: flashlight, not: [weapon, rifle, pistol, diving, uv, blacklight, pupil, medical, inspection, scuba, gun]}
    - {kind: air mattress / airbed / air bed, not: [alternating, medical, pool, headboard]}
    - camping cot / camp bed / folding cot
    - camping pillow / camp pillow
    - {kind: hammock, not: [stand, chair, yoga, pool, float, stuffed, foot, macrame, fruit]}
    - tent stake / tent peg
    - camping table / camp table
    - camping cookware / mess kit / cookset
    - {kind: camping tarp / tent footprint / groundsheet / tent tarp / rain fly, not: [carbon, truck, pool]}
    - camping blanket
    - camp shower / camping shower / solar shower
    - {kind: fire starter / firestarter, not: [electric, chimney]}
    - {kind: camping toilet / portable toilet, not: [potty training, bedside, elderly]}
    - tent fan / camping fan
    - {kind: mosquito net, not: [stroller, crib, door, window, princess, bed canopy]}
    - camping mug / camp mug
- title: Day Hike @ Follow the Trail
  context: hiking clothing and equipment for the trail
  departments: [outdoors, sports, clothing]
  kinds:
    - {kind: hiking boot / hiking shoe / walking boot, not: [fracture, orthopedic, steel toe]}
    - hiking backpack / hiking daypack / hiking rucksack / daypack / day pack
    - {kind: trekking pole / hiking pole / walking pole / hiking staff / hiking stick, not: [elderly, quad]}
    - hiking sock / walking sock / hiker sock / trail sock
    - hiking pant / hiking trouser / walking trouser / convertible pant
    - hydration bladder / hydration reservoir / water bladder
    - {kind: water bottle, not: [hot, bike, cycling, spray, glass, shaker, gallon, infuser, school]}
    - {kind: compass, not: [drawing, marine, boat, necklace, shirt, geometry, drafting, dashboard, brass, engraved, sundial, kayak]}
    - {kind: rain jacket / waterproof jacket, not: [cycling, golf, motorcycle, ski]}
    - fleece jacket
    - hiking shirt
    - hiking short
    - {kind: hiking hat / boonie hat / sun hat, not: [beach, floppy, straw]}
    - hiking gaiter / leg gaiter
    - {kind: first aid kit, not: [osha, ansi, cabinet, wall, refill]}
    - handheld gps / hiking gps
    - hydration pack
    - trail shoe / trail running shoe
    - {kind: insect repellent / bug spray, not: [plant, ultrasonic, indoor, yard, bed bug, roach, fogger]}
    - {kind: waist pack / lumbar pack, not: [concealed, nurse, rave, leather]}
    - emergency whistle / safety whistle
    - trail map / hiking guide
    - hiking sandal
- title: Backcountry Backpacking @ Go Far, Pack Light
  context: lightweight backpacking and trekking equipment
  departments: [outdoors, sports]
  kinds:
    - backpacking pack / trekking backpack / internal frame backpack / backpacking backpack / hiking backpack / frame pack
    - backpacking tent / ultralight tent / 1 person tent / 2 person tent
    - mummy sleeping bag / down sleeping bag / backpacking quilt / mummy bag
    - backpacking stove / canister stove
    - {kind: water filter / water purifier, not: [rv, pool, refrigerator, pitcher, faucet, sink, shower, whole house, countertop, fridge, coffee, osmosis, aquarium]}
    - stuff sack / compression sack
    - {kind: ultralight sleeping pad / backpacking sleeping pad / sleeping pad, not: [memory foam, suv, nap]}
    - titanium pot / backpacking cookware / cookset / titanium mug
    - {kind: spork, not: [disposable, wrapped, compostable]}
    - trekking pole / hiking pole
    - bear canister / bear bag
    - backpack rain cover / rucksack rain cover / pack rain cover
    - bivy sack / bivvy bag / bivy / bivvy
    - backpacking meal / freeze dried meal
    - sleeping bag liner
    - camping trowel / backpacking trowel
    - {kind: headlamp / head torch, not: [bike, assembly, halogen, motorcycle, hard hat]}
    - {kind: dry bag / dry sack, not: [diaper, wet dry, motorcycle, duffel]}
    - {kind: inflatable pillow / backpacking pillow, not: [bath, wedge, airplane, lumbar]}
    - pack towel / camp towel
    - collapsible water bottle / hydration reservoir
    - tent footprint
    - stove windscreen
    - camping hammock
- title: Campfire Cooking @ Dinner Tastes Better Outside
  context: camp kitchen stoves, cookware and tableware
  departments: [outdoors, sports, kitchen, garden]
  kinds:
    - camp stove / camping stove / propane stove / butane stove / backpacking stove
    - camping cookware / camping cookset / mess kit / cookset / camping pot / camp cookware
    - campfire grill / campfire grate / camping grill / camp grill / portable grill
    - {kind: cast iron skillet, not: [enameled, enamelled, mini, electric]}
    - {kind: iron dutch oven / camp dutch oven, not: [enameled, enamelled]}
    - camping kettle / camp kettle
    - {kind: marshmallow roasting stick / roasting fork / roasting stick / marshmallow fork, not: [carving, turkey]}
    - camping mug / enamel mug / camp mug / camping cup
    - camping utensil / camping cutlery / spork
    - {kind: percolator, not: [electric, moka, espresso]}
    - {kind: pie iron, not: [electric]}
    - {kind: fire starter / firelighter / firestarter, not: [electric]}
    - camping plate / camping dinnerware
    - campfire tripod / cooking tripod
    - camping water container / collapsible water jug / camping water carrier
    - camp kitchen / camping table
    - camp griddle / cast iron griddle
    - camping cooler / ice chest
    - camp sink / collapsible sink
    - camping bowl
    - lid lifter
    - camp toaster
    - {kind: camping egg holder / egg carrier, not: [refrigerator, fridge, ceramic, deviled]}
    - grill tongs
- title: RV Living @ Home on the Open Road
  context: rv, camper and caravan parts and accessories
  departments: [automotive, outdoors, garden]
  kinds:
    - leveling block / levelling ramp / camper leveler / rv leveler
    - {kind: wheel chock, not: [motorcycle, aircraft, forklift, dock]}
    - rv sewer hose / sewer hose / sewer fitting
    - rv water hose / drinking water hose
    - rv surge protector
    - rv extension cord / rv power cord / rv adapter
    - rv water filter
    - rv pressure regulator / camper water regulator
    - rv awning / caravan awning
    - rv patio mat / awning mat
    - rv toilet treatment / holding tank treatment
    - rv vent fan / rv vent cover / rv roof vent / rv vent lid
    - rv step
    - {kind: stabilizer jack / rv jack pad, not: [pinch weld]}
    - rv solar panel
    - rv cover / caravan cover / camper cover / travel trailer cover / motorhome cover
    - rv water pump
    - rv toilet
    - rv toilet paper / rv toilet tissue
    - rv light / rv bulb
    - rv tire cover / rv wheel cover
    - rv door lock / rv door latch
    - rv faucet / rv shower head
    - {kind: propane regulator, not: [grill, fryer, forge, torch, patio heater, fire pit]}
    - rv power converter
    - rv antenna
    - rv level
- title: Festival Weekend @ Pitch Up and Dance
  context: outdoor music festival camping and clothing
  departments: [outdoors, clothing, sports, party]
  season: summer
  kinds:
    - {kind: pop up tent / festival tent / dome tent / instant tent, not: [play, canopy, beach, shower, privacy, ice fishing, tanning, pet]}
    - {kind: rain poncho / waterproof poncho / emergency poncho, not: [baby]}
    - {kind: rain boot / wellington boot / wellies, not: [toddler, kid, steel toe, hunting, industrial]}
    - {kind: fanny pack / bum bag / waist pack, not: [concealed, tactical, nurse, fishing]}
    - bucket hat
    - {kind: hydration pack, not: [tactical, military, hunting]}
    - {kind: glow stick / glow necklace / glow bracelet, not: [fishing, emergency, military]}
    - inflatable lounger / air sofa
    - {kind: bandana, not: [dog, bib, chemo, welding]}
    - concert earplug / concert ear plug
    - {kind: folding wagon / collapsible wagon / festival trolley, not: [toy]}
    - camping chair / camp chair / festival chair
    - folding hand fan
    - festival outfit / rave outfit
    - {kind: sleeping bag, not: [baby, doll, emergency, slumber, nap, stroller]}
    - picnic blanket
    - cooler bag / soft cooler
    - {kind: sunglasses, not: [cycling, ski, safety, fishing, baseball, reading, shooting, golf, clip]}
    - {kind: flower crown, not: [bridal, communion, flower girl]}
    - face jewel / body glitter
    - {kind: headlamp, not: [car, bike, assembly, halogen, motorcycle, hard hat]}
- title: Wilderness Survival @ Ready for the Wild
  context: bushcraft and outdoor survival equipment
  departments: [outdoors, sports]
  kinds:
    - {kind: survival kit, not: [knife, gag, funny, teacher, mom, bridesmaid, retirement, office, roadside]}
    - {kind: fire starter / ferro rod / fire steel / firestarter / firesteel / flint striker, not: [electric, chimney, welding, torch igniter]}
    - emergency blanket / survival blanket / mylar blanket / space blanket
    - {kind: water filter straw / personal water filter / water filter / water purifier, not: [rv, refrigerator, pitcher, faucet, sink, shower, whole house, countertop, fridge, osmosis]}
    - paracord / parachute cord
    - emergency whistle / survival whistle / safety whistle
    - {kind: compass, not: [drawing, marine, boat, geometry, drafting, dashboard, brass, engraved, sundial]}
    - {kind: multitool / multi tool, not: [bike, bicycle, cycling, golf, skate, gun, oscillating, rotary, snowboard, guitar]}
    - {kind: folding shovel / survival shovel / entrenching tool, not: [snow]}
    - folding saw / pocket chainsaw / wire saw
    - waterproof match / stormproof match
    - signal mirror
    - water purification tablet
    - {kind: first aid kit, not: [osha, ansi, cabinet, wall, refill]}
    - {kind: canteen, not: [cutlery, wine, tumbler, lunch]}
    - emergency bivvy / emergency sleeping bag
    - {kind: flashlight, not: [weapon, rifle, pistol, uv, blacklight, pupil, medical, diving, scuba, gun]}
    - tinder / fatwood
    - emergency tent / survival tarp / tube tent
    - paracord bracelet / survival bracelet
    - {kind: wilderness survival guide / survival handbook / bushcraft guide, not: [zombie]}
- title: Rock Climbing @ Reach for the Top
  context: rock climbing and bouldering equipment
  departments: [outdoors, sports, clothing]
  kinds:
    - {kind: climbing shoe, not: [hiking]}
    - {kind: climbing harness, not: [tree stand, treestand, roofing, construction, osha]}
    - {kind: climbing rope / dynamic rope / static rope, not: [swing, gym, playground, workout, crossfit, battle, disc]}
    - {kind: chalk bag, not: [billiard, pool, cue]}
    - {kind: climbing chalk / chalk ball / liquid chalk, not: [pole dance]}
    - {kind: locking carabiner / climbing carabiner / wiregate carabiner / screwgate carabiner, not: [keychain, key]}
    - belay device
    - climbing helmet
    - {kind: quickdraw, not: [holster]}
    - {kind: bouldering pad / crash pad, not: [sensory, motorcycle, frame slider]}
    - hangboard / climbing fingerboard
    - climbing sling / dyneema sling / climbing runner / climbing daisy chain
    - {kind: ascender, not: [jacket, boot]}
    - belay glove / climbing glove
    - {kind: climbing hold, not: [playground, swing]}
    - climbing cam / climbing nut
    - climbing pulley / rescue pulley
    - climbing rope bag
    - climbing pant
    - climbing tape / climbing finger tape
    - descender / rappel device
    - accessory cord
- title: Bird Watching @ Spot Something Rare
  context: optics and field guides for birding
  departments: [outdoors, electronics, books, sports]
  kinds:
    - {kind: binocular, not: [toy, opera, microscope, night vision, loupe, marine, astronomy]}
    - {kind: spotting scope, not: [rifle]}
    - {kind: monocular, not: [microscope, thermal, night vision, rangefinder, golf, pirate]}
    - bird field guide / birding guide / bird guide / bird book
    - binocular harness / binocular strap
    - birding journal / bird watching log
    - {kind: telephoto lens, not: [phone, portrait, 85mm, conversion, cctv]}
    - digiscoping adapter
    - waterproof notebook
    - {kind: camping stool / tripod stool, not: [toilet]}
    - binocular tripod adapter
    - binocular case
    - {kind: spotting scope tripod / binocular tripod, not: [phone, speaker, light, shooting]}
    - {kind: lens cleaning kit / lens pen, not: [eyeglass, contact, sensor]}
    - {kind: scope window mount / binocular window mount, not: [antenna, gps, phone]}
    - {kind: bird call / bird whistle, not: [duck, turkey, goose, hunting, party]}
    - photography blind / photo blind
    - {kind: boonie hat / sun hat, not: [beach, floppy, straw]}
- title: Stargazing Night @ Look Up and Wonder
  context: telescopes and amateur astronomy equipment
  departments: [electronics, outdoors, books]
  kinds:
    - {kind: telescope / refractor / dobsonian, not: [toy, pirate, monocular, fishing, spyglass, brass, golf, spotting]}
    - {kind: astronomy binocular / binocular, not: [toy, microscope, opera, compact, night vision, hunting, marine, loupe]}
    - {kind: telescope eyepiece / plossl eyepiece / eyepiece, not: [microscope, camera, viewfinder, spotting, eyecup, rifle]}
    - {kind: barlow lens, not: [microscope]}
    - {kind: planisphere / star chart / star atlas, not: [reward, chore, behavior, personalized]}
    - moon filter / telescope filter / nebula filter / light pollution filter
    - red light flashlight / astronomy torch
    - telescope mount / equatorial mount / telescope tripod
    - telescope phone adapter
    - finderscope / finder scope / red dot finder
    - astronomy guide / stargazing guide
    - star diagonal
    - telescope bag / telescope case
    - {kind: solar filter, not: [pool, pond, fountain, pump]}
    - {kind: collimator / collimation eyepiece, not: [bore, boresighter, dental, fiber]}
    - telescope t ring / camera t ring / telescope t adapter
    - dew shield / dew heater
    - telescope camera / astronomy camera
    - star tracker / telescope motor drive
- title: Gone Fishing @ Wait for the Big One
  context: fishing rods, reels and tackle
  departments: [outdoors, sports]
  kinds:
    - fishing rod / fishing pole / spinning rod / casting rod / trolling rod
    - fishing reel / spinning reel / baitcasting reel / casting reel / spincast reel / baitcast reel
    - {kind: fishing lure / crankbait / spinnerbait / lure / swimbait / jerkbait / fishing spoon, not: [deer, scent, trap]}
    - {kind: fishing line / monofilament line / braided line / fluorocarbon line, not: [trimmer, beading, jewelry, hanging]}
    - {kind: fishing hook / fish hook / treble hook / circle hook / worm hook / octopus hook, not: [earring, necklace, hat clip]}
    - tackle box / tackle bag
    - {kind: landing net / fishing net, not: [decorative, decor, aquarium]}
    - fishing plier
    - fishing sinker / fishing weight / sinker
    - {kind: fishing bobber / fishing float / bobber, not: [decorative, decor, glass]}
    - {kind: fishing bait / soft bait / bait / plastic worm, not: [mouse, rat, ant, roach, deer, bear, trap, mole, slug]}
    - fishing swivel / barrel swivel / snap swivel
    - {kind: fishing rod holder / rod holder, not: [curtain, closet, welding]}
    - fish finder / fishfinder
    - fishing scale / fish gripper
    - fishing hat
    - bait bucket
    - rod reel combo / fishing combo / spinning combo
    - fishing jig / jig head
    - fishing leader / wire leader
    - fishing vest
    - fish stringer
    - fishing rod case / fishing rod bag
    - fishing glove
    - hook remover
    - fishing shirt
- title: Fly Fishing @ Mornings on the River
  context: fly fishing tackle, waders and fly tying
  departments: [outdoors, sports]
  kinds:
    - fly rod
    - fly reel
    - fly line
    - dry fly / trout fly / nymph fly / fishing fly / wet fly / streamer fly
    - fly box
    - wader
    - wading boot / wading shoe
    - {kind: fishing vest, not: [life, pfd]}
    - {kind: tippet, not: [fur, shawl, clergy]}
    - tapered leader / fly leader
    - {kind: trout net / landing net, not: [catfish, telescopic, saltwater]}
    - strike indicator
    - fly tying vise / fly tying kit / fly tying tool
    - fly floatant
    - fishing nipper / fishing forceps
    - fly tying thread
    - {kind: hackle / marabou, not: [boa, craft, costume, trim, crappie]}
    - fly tying dubbing / dubbing
    - fly hook
    - fly line backing
    - fly rod case / rod tube
    - fishing zinger / fishing retractor
    - fishing chest pack / fishing sling pack
    - split shot
- title: Ice Fishing @ Out on the Frozen Lake
  context: ice fishing tackle, augers and shelters
  departments: [outdoors, sports]
  season: winter
  kinds:
    - ice fishing rod / ice rod / ice combo
    - ice auger
    - ice fishing shelter / ice shelter / ice fishing tent
    - ice fishing reel / ice reel
    - ice fishing jig / ice fishing lure / ice jig
    - fishing tip up / tip up
    - ice fishing line / ice line
    - {kind: ice skimmer / ice fishing scoop, not: [pool]}
    - ice fishing sled / utility sled
    - {kind: ice cleat, not: [running]}
    - ice fishing glove
    - {kind: hand warmer, not: [football, golf, knit, stroller]}
    - ice fishing flasher / ice fish finder
    - ice auger blade
    - {kind: ice safety pick / ice fishing pick, not: [bar, cocktail]}
    - {kind: ice chisel / spud bar, not: [carving, cocktail]}
    - {kind: portable propane heater, not: [patio, water, forced air]}
    - ice fishing suit / ice fishing bib
    - bait bucket / minnow bucket
    - {kind: bucket seat, not: [car, racing, toilet, kart, boat, swing]}
    - underwater fishing camera

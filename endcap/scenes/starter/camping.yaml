# Model-written starter scenes: camping, hiking and life outdoors.
- title: Happy Camping @ Nights Under the Stars
  context: camping gear for a night outdoors
  departments: [outdoors, sports]
  kinds:
    - {kind: tent, not: [play, grow, beach, canopy, party, shower, privacy, pet]}
    - {kind: sleeping bag, not: [baby, doll, emergency]}
    - sleeping pad / sleeping mat / camping mat / camp pad / self inflating mat
    - {kind: lantern, not: [paper, candle, decorative, sky, wall]}
    - camp stove / camping stove / backpacking stove
    - camping chair / camp chair / quad chair / folding chair
    - {kind: headlamp / head torch, not: [bike, bicycle, car]}
    - {kind: cooler / cool box, not: [wine, air, can, towel]}
    - {kind: flashlight, not: [weapon, rifle, pistol, diving]}
    - air mattress / airbed / air bed
    - camping cot / camp bed / folding cot
    - camping pillow / camp pillow
    - {kind: hammock, not: [stand, chair, yoga]}
    - tent stake / tent peg
    - camping table / camp table
    - camping cookware / mess kit / cookset
    - {kind: camping tarp / tent footprint / groundsheet / tarp / footprint, not: [carbon]}
    - camping blanket
    - camp shower / camping shower / solar shower
    - fire starter / firestarter
    - camping toilet / portable toilet
    - tent fan / camping fan
    - mosquito net
    - camping mug / camp mug
- title: Day Hike @ Follow the Trail
  context: hiking clothing and equipment for the trail
  departments: [outdoors, sports, clothing]
  kinds:
    - hiking boot / hiking shoe / walking boot
    - hiking backpack / hiking daypack / hiking rucksack / daypack / day pack
    - trekking pole / hiking pole / walking pole / hiking staff / walking stick
    - hiking sock / walking sock / hiker sock / trail sock
    - hiking pant / hiking trouser / walking trouser / convertible pant
    - hydration bladder / hydration reservoir / water bladder
    - {kind: water bottle, not: [hot, bike, cycling, spray]}
    - {kind: compass, not: [drawing, marine, boat, necklace, shirt]}
    - {kind: rain jacket / waterproof jacket, not: [cycling, golf, motorcycle, ski]}
    - fleece jacket
    - hiking shirt
    - hiking short
    - hiking hat / boonie hat / sun hat
    - hiking gaiter / leg gaiter
    - first aid kit
    - handheld gps / hiking gps
    - hydration pack
    - trail shoe / trail running shoe
    - insect repellent / bug spray
    - waist pack / lumbar pack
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
    - {kind: water filter / water purifier, not: [rv, pool, refrigerator]}
    - stuff sack / compression sack
    - ultralight sleeping pad / backpacking sleeping pad / sleeping pad
    - titanium pot / backpacking cookware / cookset / titanium mug
    - spork
    - trekking pole / hiking pole
    - bear canister / bear bag
    - backpack rain cover / rucksack rain cover / pack cover
    - bivy sack / bivvy bag / bivy / bivvy
    - backpacking meal / freeze dried meal
    - sleeping bag liner
    - camping trowel / backpacking trowel
    - {kind: headlamp / head torch, not: [bike]}
    - dry bag / dry sack
    - inflatable pillow / backpacking pillow
    - pack towel / camp towel
    - collapsible bottle / water reservoir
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
    - {kind: cast iron skillet, not: [enameled, enamelled]}
    - {kind: iron dutch oven / camp dutch oven, not: [enameled, enamelled]}
    - camping kettle / camp kettle
    - marshmallow roasting stick / roasting fork / roasting stick / marshmallow fork
    - camping mug / enamel mug / camp mug / camping cup
    - camping utensil / camping cutlery / spork
    - {kind: percolator, not: [electric]}
    - {kind: pie iron, not: [electric]}
    - fire starter / firelighter / firestarter
    - camping plate / camping dinnerware
    - campfire tripod / cooking tripod
    - camping water container / collapsible water jug / water carrier
    - camp kitchen / camping table
    - camp griddle / cast iron griddle
    - camping cooler / ice chest
    - camp sink / collapsible sink
    - camping bowl
    - lid lifter
    - camp toaster
    - {kind: egg holder / egg carrier, not: [refrigerator, fridge, ceramic]}
    - grill tongs
- title: RV Living @ Home on the Open Road
  context: rv, camper and caravan parts and accessories
  departments: [automotive, outdoors, garden]
  kinds:
    - leveling block / levelling ramp / camper leveler / rv leveler
    - wheel chock
    - rv sewer hose / sewer hose / sewer fitting
    - rv water hose / drinking water hose
    - rv surge protector
    - rv extension cord / rv power cord / rv adapter
    - rv water filter
    - rv pressure regulator / water pressure regulator
    - rv awning / caravan awning
    - rv patio mat / awning mat
    - rv toilet treatment / holding tank treatment
    - rv vent fan / rv vent cover / roof vent / vent lid
    - rv step
    - stabilizer jack / jack pad
    - rv solar panel
    - rv cover / caravan cover / camper cover / travel trailer cover / motorhome cover
    - rv water pump
    - rv toilet
    - rv toilet paper / rv toilet tissue
    - rv light / rv bulb
    - rv tire cover / rv wheel cover
    - rv door lock / rv door latch
    - rv faucet / rv shower head
    - {kind: propane regulator, not: [grill]}
    - rv power converter
    - rv antenna
    - rv level
- title: Festival Weekend @ Pitch Up and Dance
  context: outdoor music festival camping and clothing
  departments: [outdoors, clothing, sports, party]
  season: summer
  kinds:
    - {kind: pop up tent / festival tent / dome tent / instant tent, not: [play, canopy, beach, shower, privacy]}
    - {kind: rain poncho / waterproof poncho / emergency poncho, not: [baby]}
    - {kind: rain boot / wellington boot / wellies, not: [toddler, kid]}
    - fanny pack / bum bag / waist pack
    - bucket hat
    - hydration pack
    - glow stick / glow necklace / glow bracelet
    - inflatable lounger / air sofa
    - {kind: bandana, not: [dog, bib]}
    - concert earplug / concert ear plug
    - {kind: folding wagon / collapsible wagon / festival trolley, not: [toy]}
    - camping chair / camp chair / folding chair
    - folding hand fan
    - festival outfit / rave outfit
    - {kind: sleeping bag, not: [baby, doll, emergency]}
    - picnic blanket
    - cooler bag / soft cooler
    - {kind: sunglasses, not: [cycling, ski, safety]}
    - flower crown
    - face jewel / body glitter
    - {kind: headlamp, not: [car, bike]}
- title: Wilderness Survival @ Ready for the Wild
  context: bushcraft and outdoor survival equipment
  departments: [outdoors, sports]
  kinds:
    - {kind: survival kit, not: [knife, gag]}
    - fire starter / ferro rod / fire steel / firestarter / firesteel / flint striker
    - emergency blanket / survival blanket / mylar blanket / space blanket
    - {kind: water filter straw / personal water filter / water filter / water purifier, not: [rv, refrigerator]}
    - paracord / parachute cord
    - emergency whistle / survival whistle / safety whistle
    - {kind: compass, not: [drawing, marine, boat]}
    - {kind: multitool / multi tool, not: [bike, bicycle, cycling, golf, skate, gun]}
    - folding shovel / survival shovel / entrenching tool
    - folding saw / pocket chainsaw / wire saw
    - waterproof match / stormproof match
    - signal mirror
    - water purification tablet
    - first aid kit
    - {kind: canteen, not: [cutlery]}
    - emergency bivvy / emergency sleeping bag
    - {kind: flashlight, not: [weapon, rifle, pistol]}
    - tinder / fatwood
    - emergency tent / survival tarp / tube tent
    - paracord bracelet / survival bracelet
    - survival guide / survival handbook
- title: Rock Climbing @ Reach for the Top
  context: rock climbing and bouldering equipment
  departments: [outdoors, sports, clothing]
  kinds:
    - {kind: climbing shoe, not: [hiking]}
    - {kind: climbing harness, not: [tree stand, treestand]}
    - {kind: climbing rope / dynamic rope / static rope, not: [swing, gym, playground]}
    - chalk bag
    - climbing chalk / chalk ball / liquid chalk
    - {kind: locking carabiner / climbing carabiner / wiregate carabiner / screwgate carabiner, not: [keychain, key]}
    - belay device
    - climbing helmet
    - {kind: quickdraw, not: [holster]}
    - bouldering pad / crash pad
    - hangboard / climbing fingerboard
    - climbing sling / dyneema sling / nylon runner / daisy chain
    - {kind: ascender, not: [jacket, boot]}
    - belay glove / climbing glove
    - climbing hold
    - climbing cam / climbing nut
    - climbing pulley / rescue pulley
    - rope bag
    - climbing pant
    - climbing tape / finger tape
    - descender / rappel device
    - accessory cord
- title: Bird Watching @ Spot Something Rare
  context: optics and field guides for birding
  departments: [outdoors, electronics, books, sports]
  kinds:
    - {kind: binocular, not: [toy, opera, microscope]}
    - {kind: spotting scope, not: [rifle]}
    - {kind: monocular, not: [microscope, thermal]}
    - bird field guide / birding guide / bird guide / bird book
    - binocular harness / binocular strap
    - birding journal / bird watching log
    - {kind: telephoto lens, not: [phone]}
    - digiscoping adapter
    - {kind: trail camera / wildlife camera, not: [security]}
    - waterproof notebook
    - camping stool / tripod stool
    - binocular tripod adapter
    - binocular case
    - {kind: spotting scope tripod / tripod, not: [phone, speaker, light, shooting]}
    - lens cleaning kit / lens pen
    - {kind: window mount, not: [antenna, gps, phone]}
    - bird call / bird whistle
    - photography blind / photo blind
    - boonie hat / sun hat
- title: Stargazing Night @ Look Up and Wonder
  context: telescopes and amateur astronomy equipment
  departments: [electronics, outdoors, books]
  kinds:
    - {kind: telescope / refractor / dobsonian, not: [toy, pirate, monocular, fishing]}
    - {kind: astronomy binocular / binocular, not: [toy, microscope, opera, compact]}
    - {kind: telescope eyepiece / plossl eyepiece / eyepiece, not: [microscope, camera, viewfinder]}
    - barlow lens / barlow
    - planisphere / star chart / star atlas
    - moon filter / telescope filter / nebula filter / light pollution filter
    - red light flashlight / astronomy torch
    - telescope mount / equatorial mount / telescope tripod
    - telescope phone adapter
    - finderscope / finder scope / red dot finder
    - astronomy guide / stargazing guide
    - star diagonal
    - telescope bag / telescope case
    - {kind: solar filter, not: [pool]}
    - {kind: collimator / collimation eyepiece, not: [bore]}
    - t ring / t adapter
    - dew shield / dew heater
    - telescope camera / astronomy camera
    - star tracker / telescope motor drive
- title: Gone Fishing @ Wait for the Big One
  context: fishing rods, reels and tackle
  departments: [outdoors, sports]
  kinds:
    - fishing rod / fishing pole / spinning rod / casting rod / trolling rod
    - fishing reel / spinning reel / baitcasting reel / casting reel / spincast reel / baitcast reel
    - fishing lure / crankbait / spinnerbait / lure / swimbait / jerkbait / fishing spoon
    - fishing line / monofilament line / braided line / fluorocarbon line
    - fishing hook / fish hook / treble hook / circle hook / worm hook / octopus hook
    - tackle box / tackle bag
    - landing net / fishing net
    - fishing plier
    - fishing sinker / fishing weight / sinker
    - fishing bobber / fishing float / bobber
    - {kind: fishing bait / soft bait / bait / plastic worm, not: [mouse, rat, ant, roach]}
    - fishing swivel / barrel swivel / snap swivel
    - fishing rod holder / rod holder
    - fish finder / fishfinder
    - fishing scale / fish gripper
    - fishing hat
    - bait bucket
    - rod reel combo / fishing combo / spinning combo
    - fishing jig / jig head
    - fishing leader / wire leader
    - fishing vest
    - fish stringer
    - fishing rod case / rod bag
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
    - fishing vest
    - tippet
    - tapered leader / fly leader
    - trout net / landing net
    - strike indicator
    - fly tying vise / fly tying kit / fly tying tool
    - fly floatant
    - fishing nipper / fishing forceps
    - fly tying thread
    - {kind: hackle / marabou, not: [boa]}
    - fly tying dubbing / dubbing
    - fly hook
    - fly line backing
    - fly rod case / rod tube
    - zinger / fishing retractor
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
    - ice skimmer / ice fishing scoop
    - ice fishing sled / utility sled
    - ice cleat
    - ice fishing glove
    - hand warmer
    - ice fishing flasher / ice fish finder
    - auger blade
    - {kind: ice pick / ice safety pick, not: [bar, cocktail]}
    - ice chisel / spud bar
    - portable propane heater
    - ice fishing suit / ice fishing bib
    - bait bucket / minnow bucket
    - {kind: bucket seat, not: [car, racing]}
    - underwater fishing camera

# Model-written starter scenes: camping, hiking and life outdoors.
- title: Happy Camping @ Nights Under the Stars
  context: camping gear for a night outdoors
  departments: [outdoors, sports]
  kinds:
    - {kind: tent, doubt: 1, not: [play, grow, beach, canopy, party, shower, privacy, pet, sauna, tanning, wedding, mesh food, photography, greenhouse, ice fishing, teepee]}
    - {kind: sleeping bag, not: [baby, doll, emergency, slumber, nap, stroller, toddler]}
    - sleeping pad / sleeping mat / camping mat / camp pad / self inflating mat
    - {kind: lantern, doubt: 1, not: [paper, candle, decorative, sky, wall, moroccan, wedding, chinese, pendant, sconce, halloween, christmas, post, flameless]}
    - camp stove / camping stove / backpacking stove
    - {kind: camping chair / camp chair / quad chair, not: [stadium, bleacher]}
    - {kind: headlamp / head torch, not: [bike, bicycle, car, assembly, halogen, motorcycle, surgical, dental, loupe]}
    - {kind: cooler / cool box, doubt: 2, not: [wine, air, can, towel, evaporative, cpu, oil, dispenser, breastmilk, insulin, lunch, jockey]}
    - {kind: flashlight, doubt: 1, not: [weapon, rifle, pistol, diving, uv, blacklight, pupil, medical, inspection, scuba, gun]}
    - {kind: air mattress / airbed / air bed, doubt: 2, not: [alternating, medical, pool, headboard]}
    - camping cot / camp bed / folding cot
    - camping pillow / camp pillow
    - {kind: hammock, doubt: 1, not: [stand, chair, yoga, pool, float, stuffed, foot, macrame, fruit]}
    - tent stake / tent peg
    - camping table / camp table
    - camping cookware / mess kit / cookset
    - {kind: camping tarp / tent footprint / groundsheet / tent tarp / rain fly, not: [carbon, truck, pool]}
    - camping blanket
    - camp shower / camping shower / solar shower
    - {kind: fire starter / firestarter, not: [electric, chimney]}
    - {kind: camping toilet / portable toilet, doubt: 1, not: [potty training, bedside, elderly]}
    - tent fan / camping fan
    - {kind: mosquito net, doubt: 1, not: [stroller, crib, door, window, princess, bed canopy]}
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
    - {kind: water bottle, doubt: 3, not: [hot, bike, cycling, spray, glass, shaker, gallon, infuser, school]}
    - {kind: compass, doubt: 2, not: [drawing, marine, boat, necklace, shirt, geometry, drafting, dashboard, brass, engraved, sundial, kayak]}
    - {kind: rain jacket / waterproof jacket, doubt: 2, not: [cycling, golf, motorcycle, ski]}
    - {kind: fleece jacket, doubt: 3}
    - hiking shirt
    - hiking short
    - {kind: hiking hat / boonie hat / sun hat, doubt: 2, not: [beach, floppy, straw]}
    - {kind: hiking gaiter / leg gaiter, doubt: 1}
    - {kind: first aid kit, doubt: 2, not: [osha, ansi, cabinet, wall, refill]}
    - {kind: handheld gps / hiking gps, doubt: 1}
    - hydration pack
    - trail shoe / trail running shoe
    - {kind: insect repellent / bug spray, doubt: 2, not: [plant, ultrasonic, indoor, yard, bed bug, roach, fogger]}
    - {kind: waist pack / lumbar pack, doubt: 3, not: [concealed, nurse, rave, leather]}
    - {kind: emergency whistle / safety whistle, doubt: 1}
    - {kind: trail map / hiking guide, doubt: 1}
    - {kind: hiking sandal, doubt: 1}
- title: Backcountry Backpacking @ Go Far, Pack Light
  context: lightweight backpacking and trekking equipment
  departments: [outdoors, sports]
  kinds:
    - {kind: backpacking pack / trekking backpack / internal frame backpack / backpacking backpack / hiking backpack / frame pack, doubt: 3}
    - {kind: backpacking tent / ultralight tent / 1 person tent / 2 person tent, doubt: 2}
    - {kind: mummy sleeping bag / down sleeping bag / backpacking quilt / mummy bag, doubt: 2}
    - backpacking stove / canister stove
    - {kind: water filter / water purifier, doubt: 2, not: [rv, pool, refrigerator, pitcher, faucet, sink, shower, whole house, countertop, fridge, coffee, osmosis, aquarium]}
    - stuff sack / compression sack
    - {kind: ultralight sleeping pad / backpacking sleeping pad / sleeping pad, doubt: 2, not: [memory foam, suv, nap]}
    - {kind: titanium pot / backpacking cookware / cookset / titanium mug, doubt: 1}
    - {kind: spork, doubt: 1, not: [disposable, wrapped, compostable]}
    - trekking pole / hiking pole
    - bear canister / bear bag
    - {kind: backpack rain cover / rucksack rain cover / pack rain cover, doubt: 1}
    - {kind: bivy sack / bivvy bag / bivy / bivvy, doubt: 2}
    - {kind: backpacking meal / freeze dried meal, doubt: 1}
    - {kind: sleeping bag liner, doubt: 2}
    - camping trowel / backpacking trowel
    - {kind: headlamp / head torch, doubt: 2, not: [bike, assembly, halogen, motorcycle, hard hat]}
    - {kind: dry bag / dry sack, doubt: 3, not: [diaper, wet dry, motorcycle, duffel]}
    - {kind: inflatable pillow / backpacking pillow, doubt: 2, not: [bath, wedge, airplane, lumbar]}
    - {kind: pack towel / camp towel, doubt: 1}
    - {kind: collapsible water bottle / hydration reservoir, doubt: 2}
    - {kind: tent footprint, doubt: 3}
    - {kind: stove windscreen, doubt: 1}
    - {kind: camping hammock, doubt: 3}
- title: Campfire Cooking @ Dinner Tastes Better Outside
  context: camp kitchen stoves, cookware and tableware
  departments: [outdoors, sports, kitchen, garden]
  kinds:
    - camp stove / camping stove / propane stove / butane stove / backpacking stove
    - camping cookware / camping cookset / mess kit / cookset / camping pot / camp cookware
    - {kind: campfire grill / campfire grate / camping grill / camp grill / portable grill, doubt: 1}
    - {kind: cast iron skillet, doubt: 1, not: [enameled, enamelled, mini, electric]}
    - {kind: iron dutch oven / camp dutch oven, doubt: 1, not: [enameled, enamelled]}
    - camping kettle / camp kettle
    - {kind: marshmallow roasting stick / roasting fork / roasting stick / marshmallow fork, not: [carving, turkey]}
    - {kind: camping mug / enamel mug / camp mug / camping cup, doubt: 1}
    - {kind: camping utensil / camping cutlery / spork, doubt: 1}
    - {kind: percolator, doubt: 1, not: [electric, moka, espresso]}
    - {kind: pie iron, not: [electric]}
    - {kind: fire starter / firelighter / firestarter, doubt: 1, not: [electric]}
    - camping plate / camping dinnerware
    - campfire tripod / cooking tripod
    - {kind: camping water container / collapsible water jug / camping water carrier, doubt: 1}
    - {kind: camp kitchen / camping table, doubt: 2}
    - {kind: camp griddle / cast iron griddle, doubt: 2}
    - {kind: camping cooler / ice chest, doubt: 3}
    - {kind: camp sink / collapsible sink, doubt: 1}
    - camping bowl
    - {kind: lid lifter, doubt: 1}
    - camp toaster
    - {kind: camping egg holder / egg carrier, doubt: 2, not: [refrigerator, fridge, ceramic, deviled]}
    - {kind: grill tongs, doubt: 2}
- title: RV Living @ Home on the Open Road
  context: rv, camper and caravan parts and accessories
  departments: [automotive, outdoors, garden]
  kinds:
    - leveling block / levelling ramp / camper leveler / rv leveler
    - {kind: wheel chock, doubt: 2, not: [motorcycle, aircraft, forklift, dock]}
    - rv sewer hose / sewer hose / sewer fitting
    - {kind: rv water hose / drinking water hose, doubt: 1}
    - rv surge protector
    - rv extension cord / rv power cord / rv adapter
    - rv water filter
    - rv pressure regulator / camper water regulator
    - rv awning / caravan awning
    - rv patio mat / awning mat
    - rv toilet treatment / holding tank treatment
    - rv vent fan / rv vent cover / rv roof vent / rv vent lid
    - rv step
    - {kind: stabilizer jack / rv jack pad, doubt: 2, not: [pinch weld]}
    - rv solar panel
    - {kind: rv cover / caravan cover / camper cover / travel trailer cover / motorhome cover, doubt: 1}
    - rv water pump
    - rv toilet
    - rv toilet paper / rv toilet tissue
    - {kind: rv light / rv bulb, doubt: 1}
    - rv tire cover / rv wheel cover
    - rv door lock / rv door latch
    - rv faucet / rv shower head
    - {kind: propane regulator, doubt: 3, not: [grill, fryer, forge, torch, patio heater, fire pit]}
    - rv power converter
    - rv antenna
    - rv level
- title: Festival Weekend @ Pitch Up and Dance
  context: outdoor music festival camping and clothing
  departments: [outdoors, clothing, sports, party]
  season: summer
  kinds:
    - {kind: pop up tent / festival tent / dome tent / instant tent, doubt: 2, not: [play, canopy, beach, shower, privacy, ice fishing, tanning, pet]}
    - {kind: rain poncho / waterproof poncho / emergency poncho, not: [baby]}
    - {kind: rain boot / wellington boot / wellies, doubt: 3, not: [toddler, kid, steel toe, hunting, industrial]}
    - {kind: fanny pack / bum bag / waist pack, doubt: 1, not: [concealed, tactical, nurse, fishing]}
    - {kind: bucket hat, doubt: 2}
    - {kind: hydration pack, doubt: 3, not: [tactical, military, hunting]}
    - {kind: glow stick / glow necklace / glow bracelet, doubt: 1, not: [fishing, emergency, military]}
    - {kind: inflatable lounger / air sofa, doubt: 1}
    - {kind: bandana, doubt: 3, not: [dog, bib, chemo, welding]}
    - concert earplug / concert ear plug
    - {kind: folding wagon / collapsible wagon / festival trolley, doubt: 2, not: [toy]}
    - {kind: camping chair / camp chair / festival chair, doubt: 1}
    - {kind: folding hand fan, doubt: 3}
    - festival outfit / rave outfit
    - {kind: sleeping bag, doubt: 2, not: [baby, doll, emergency, slumber, nap, stroller]}
    - {kind: picnic blanket, doubt: 2}
    - {kind: cooler bag / soft cooler, doubt: 2}
    - {kind: sunglasses, doubt: 3, not: [cycling, ski, safety, fishing, baseball, reading, shooting, golf, clip]}
    - {kind: flower crown, doubt: 2, not: [bridal, communion, flower girl]}
    - {kind: face jewel / body glitter, doubt: 1}
    - {kind: headlamp, doubt: 2, not: [car, bike, assembly, halogen, motorcycle, hard hat]}
- title: Wilderness Survival @ Ready for the Wild
  context: bushcraft and outdoor survival equipment
  departments: [outdoors, sports]
  kinds:
    - {kind: survival kit, doubt: 1, not: [knife, gag, funny, teacher, mom, bridesmaid, retirement, office, roadside]}
    - {kind: fire starter / ferro rod / fire steel / firestarter / firesteel / flint striker, doubt: 1, not: [electric, chimney, welding, torch igniter]}
    - emergency blanket / survival blanket / mylar blanket / space blanket
    - {kind: water filter straw / personal water filter / water filter / water purifier, doubt: 2, not: [rv, refrigerator, pitcher, faucet, sink, shower, whole house, countertop, fridge, osmosis]}
    - paracord / parachute cord
    - {kind: emergency whistle / survival whistle / safety whistle, doubt: 1}
    - {kind: compass, not: [drawing, marine, boat, geometry, drafting, dashboard, brass, engraved, sundial]}
    - {kind: multitool / multi tool, doubt: 2, not: [bike, bicycle, cycling, golf, skate, gun, oscillating, rotary, snowboard, guitar]}
    - {kind: folding shovel / survival shovel / entrenching tool, doubt: 2, not: [snow]}
    - folding saw / pocket chainsaw / wire saw
    - waterproof match / stormproof match
    - signal mirror
    - water purification tablet
    - {kind: first aid kit, doubt: 2, not: [osha, ansi, cabinet, wall, refill]}
    - {kind: canteen, doubt: 2, not: [cutlery, wine, tumbler, lunch]}
    - emergency bivvy / emergency sleeping bag
    - {kind: flashlight, doubt: 2, not: [weapon, rifle, pistol, uv, blacklight, pupil, medical, diving, scuba, gun]}
    - tinder / fatwood
    - emergency tent / survival tarp / tube tent
    - paracord bracelet / survival bracelet
    - {kind: wilderness survival guide / survival handbook / bushcraft guide, not: [zombie]}
- title: Rock Climbing @ Reach for the Top
  context: rock climbing and bouldering equipment
  departments: [outdoors, sports, clothing]
  kinds:
    - {kind: climbing shoe, not: [hiking]}
    - {kind: climbing harness, doubt: 1, not: [tree stand, treestand, roofing, construction, osha]}
    - {kind: climbing rope / dynamic rope / static rope, doubt: 2, not: [swing, gym, playground, workout, crossfit, battle, disc]}
    - {kind: chalk bag, not: [billiard, pool, cue]}
    - {kind: climbing chalk / chalk ball / liquid chalk, doubt: 1, not: [pole dance]}
    - {kind: locking carabiner / climbing carabiner / wiregate carabiner / screwgate carabiner, doubt: 1, not: [keychain, key]}
    - belay device
    - climbing helmet
    - {kind: quickdraw, not: [holster]}
    - {kind: bouldering pad / crash pad, not: [sensory, motorcycle, frame slider]}
    - hangboard / climbing fingerboard
    - climbing sling / dyneema sling / climbing runner / climbing daisy chain
    - {kind: ascender, doubt: 1, not: [jacket, boot]}
    - {kind: belay glove / climbing glove, doubt: 1}
    - {kind: climbing hold, doubt: 2, not: [playground, swing]}
    - climbing cam / climbing nut
    - {kind: climbing pulley / rescue pulley, doubt: 2}
    - climbing rope bag
    - {kind: climbing pant, doubt: 1}
    - climbing tape / climbing finger tape
    - {kind: descender / rappel device, doubt: 1}
    - {kind: accessory cord, doubt: 3}
- title: Bird Watching @ Spot Something Rare
  context: optics and field guides for birding
  departments: [outdoors, electronics, books, sports]
  kinds:
    - {kind: binocular, doubt: 1, not: [toy, opera, microscope, night vision, loupe, marine, astronomy]}
    - {kind: spotting scope, doubt: 2, not: [rifle]}
    - {kind: monocular, doubt: 2, not: [microscope, thermal, night vision, rangefinder, golf, pirate]}
    - {kind: bird field guide / birding guide / bird guide / bird book, doubt: 1}
    - {kind: binocular harness / binocular strap, doubt: 1}
    - birding journal / bird watching log
    - {kind: telephoto lens, doubt: 4, not: [phone, portrait, 85mm, conversion, cctv]}
    - digiscoping adapter
    - {kind: waterproof notebook, doubt: 3}
    - {kind: camping stool / tripod stool, doubt: 3, not: [toilet]}
    - binocular tripod adapter
    - {kind: binocular case, doubt: 1}
    - {kind: spotting scope tripod / binocular tripod, doubt: 1, not: [phone, speaker, light, shooting]}
    - {kind: lens cleaning kit / lens pen, doubt: 3, not: [eyeglass, contact, sensor]}
    - {kind: scope window mount / binocular window mount, doubt: 1, not: [antenna, gps, phone]}
    - {kind: bird call / bird whistle, doubt: 3, not: [duck, turkey, goose, hunting, party]}
    - {kind: photography blind / photo blind, doubt: 2}
    - {kind: boonie hat / sun hat, doubt: 4, not: [beach, floppy, straw]}
- title: Stargazing Night @ Look Up and Wonder
  context: telescopes and amateur astronomy equipment
  departments: [electronics, outdoors, books]
  kinds:
    - {kind: telescope / refractor / dobsonian, doubt: 1, not: [toy, pirate, monocular, fishing, spyglass, brass, golf, spotting]}
    - {kind: astronomy binocular / binocular, doubt: 3, not: [toy, microscope, opera, compact, night vision, hunting, marine, loupe]}
    - {kind: telescope eyepiece / plossl eyepiece / eyepiece, not: [microscope, camera, viewfinder, spotting, eyecup, rifle]}
    - {kind: barlow lens, not: [microscope]}
    - {kind: planisphere / star chart / star atlas, not: [reward, chore, behavior, personalized]}
    - moon filter / telescope filter / nebula filter / light pollution filter
    - {kind: red light flashlight / astronomy torch, doubt: 1}
    - telescope mount / equatorial mount / telescope tripod
    - telescope phone adapter
    - finderscope / finder scope / red dot finder
    - astronomy guide / stargazing guide
    - star diagonal
    - telescope bag / telescope case
    - {kind: solar filter, doubt: 3, not: [pool, pond, fountain, pump]}
    - {kind: collimator / collimation eyepiece, not: [bore, boresighter, dental, fiber]}
    - {kind: telescope t ring / camera t ring / telescope t adapter, doubt: 1}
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
    - {kind: fishing rod holder / rod holder, doubt: 1, not: [curtain, closet, welding]}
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
    - {kind: fishing shirt, doubt: 1}
- title: Fly Fishing @ Mornings on the River
  context: fly fishing tackle, waders and fly tying
  departments: [outdoors, sports]
  kinds:
    - fly rod
    - fly reel
    - fly line
    - dry fly / trout fly / nymph fly / fishing fly / wet fly / streamer fly
    - fly box
    - {kind: wader, doubt: 2}
    - {kind: wading boot / wading shoe, doubt: 1}
    - {kind: fishing vest, doubt: 1, not: [life, pfd]}
    - {kind: tippet, not: [fur, shawl, clergy]}
    - tapered leader / fly leader
    - {kind: trout net / landing net, doubt: 1, not: [catfish, telescopic, saltwater]}
    - strike indicator
    - fly tying vise / fly tying kit / fly tying tool
    - fly floatant
    - {kind: fishing nipper / fishing forceps, doubt: 1}
    - fly tying thread
    - {kind: hackle / marabou, doubt: 1, not: [boa, craft, costume, trim, crappie]}
    - fly tying dubbing / dubbing
    - fly hook
    - fly line backing
    - fly rod case / rod tube
    - fishing zinger / fishing retractor
    - {kind: fishing chest pack / fishing sling pack, doubt: 1}
    - {kind: split shot, doubt: 3}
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
    - {kind: fishing tip up / tip up, doubt: 1}
    - ice fishing line / ice line
    - {kind: ice skimmer / ice fishing scoop, doubt: 1, not: [pool]}
    - {kind: ice fishing sled / utility sled, doubt: 1}
    - {kind: ice cleat, doubt: 2, not: [running]}
    - ice fishing glove
    - {kind: hand warmer, doubt: 2, not: [football, golf, knit, stroller]}
    - ice fishing flasher / ice fish finder
    - ice auger blade
    - {kind: ice safety pick / ice fishing pick, not: [bar, cocktail]}
    - {kind: ice chisel / spud bar, doubt: 1, not: [carving, cocktail]}
    - {kind: portable propane heater, doubt: 2, not: [patio, water, forced air]}
    - ice fishing suit / ice fishing bib
    - {kind: bait bucket / minnow bucket, doubt: 2}
    - {kind: bucket seat, doubt: 3, not: [car, racing, toilet, kart, boat, swing]}
    - {kind: underwater fishing camera, doubt: 1}

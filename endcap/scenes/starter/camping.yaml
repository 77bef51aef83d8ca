# Model-written starter scenes: camping, hiking and life outdoors.
- title: Happy Camping @ Nights Under the Stars
  context: camping gear for a night outdoors
  departments: [outdoors, sports]
  kinds:
    - {kind: tent, doubt: 1, not: [play, grow, beach, canopy, party, shower, privacy, pet, sauna, tanning, wedding, mesh food, photography, greenhouse, ice fishing, teepee, card, hunting, blind, work, welding, garage, carport, caterpillar]}
    - {kind: sleeping bag, not: [baby, doll, emergency, slumber, nap, stroller, toddler, dog, pet, infant]}
    - {kind: sleeping pad / sleeping mat / camping mat / camp pad / self inflating mat, not: [nap, dog, pet, daycare]}
    - {kind: lantern, doubt: 1, not: [paper, candle, decorative, sky, wall, moroccan, wedding, chinese, pendant, sconce, halloween, christmas, post, flameless, ceiling, porch, ramadan, floating, railroad]}
    - {kind: camp stove / camping stove / backpacking stove, not: [replacement]}
    - {kind: camping chair / camp chair / quad chair, not: [stadium, bleacher]}
    - {kind: headlamp / head torch, not: [bike, bicycle, car, assembly, halogen, motorcycle, surgical, dental, loupe]}
    - {kind: cooler / cool box, doubt: 2, not: [wine, air, can, towel, evaporative, cpu, oil, dispenser, breastmilk, insulin, lunch, jockey, laptop, transmission, beverage refrigerator, swamp, motorcycle]}
    - {kind: flashlight, doubt: 1, not: [weapon, rifle, pistol, diving, uv, blacklight, pupil, medical, inspection, scuba, gun, keychain, toy]}
    - {kind: air mattress / airbed / air bed, doubt: 2, not: [alternating, medical, pool, headboard, hospital, pressure, crib]}
    - {kind: camping cot / camp bed / folding cot, not: [baby, daycare, dog]}
    - camping pillow / camp pillow
    - {kind: hammock, doubt: 1, not: [stand, chair, yoga, pool, float, stuffed, foot, macrame, fruit, cat, dog, pet, ferret, reptile, toy, seat cover]}
    - tent stake / tent peg
    - camping table / camp table
    - camping cookware / mess kit / cookset
    - {kind: camping tarp / tent footprint / groundsheet / tent tarp / rain fly, not: [carbon, truck, pool]}
    - camping blanket
    - camp shower / camping shower / solar shower
    - {kind: fire starter / firestarter, not: [electric, chimney]}
    - {kind: camping toilet / portable toilet, doubt: 1, not: [potty training, bedside, elderly]}
    - tent fan / camping fan
    - {kind: mosquito net, doubt: 1, not: [stroller, crib, door, window, princess, bed canopy, gazebo, umbrella]}
    - camping mug / camp mug
    - {kind: camping light / tent light, doubt: 1, not: [awning, rv, underwater]}
- title: Day Hike @ Follow the Trail
  context: hiking clothing and equipment for the trail
  departments: [outdoors, sports, clothing]
  kinds:
    - {kind: hiking boot / hiking shoe / walking boot, not: [fracture, orthopedic, steel toe]}
    - {kind: hiking backpack / hiking daypack / hiking rucksack / daypack / day pack, not: [school, laptop]}
    - {kind: trekking pole / hiking pole / walking pole / hiking staff / hiking stick, not: [elderly, quad]}
    - hiking sock / walking sock / hiker sock / trail sock
    - hiking pant / hiking trouser / walking trouser / convertible pant
    - {kind: hydration bladder / hydration reservoir / water bladder, not: [tank, gallon, rv, cleaning]}
    - {kind: water bottle, doubt: 4, not: [hot, bike, cycling, spray, glass, shaker, gallon, infuser, school, fitness, gym, baby, pet, dog, hamster, cage, football, soccer]}
    - {kind: compass, doubt: 2, not: [drawing, marine, boat, necklace, shirt, geometry, drafting, dashboard, brass, engraved, sundial, kayak, math, car, decor, pendant, qibla]}
    - {kind: rain jacket / waterproof jacket, doubt: 2, not: [cycling, golf, motorcycle, ski, visibility, vis, work, dog, sailing]}
    - {kind: fleece jacket, doubt: 4, not: [sherpa, nfl, ncaa, work, scrub, baby, varsity]}
    - hiking shirt
    - hiking short
    - {kind: hiking hat / boonie hat / sun hat, doubt: 2, not: [beach, floppy, straw, baby, gardening]}
    - {kind: hiking gaiter / leg gaiter, doubt: 1, not: [neck]}
    - {kind: first aid kit, doubt: 3, not: [osha, ansi, cabinet, wall, refill, office, workplace, marine, pet, dog, burn]}
    - {kind: handheld gps / hiking gps, doubt: 1, not: [golf, marine, aviation]}
    - {kind: hydration pack, not: [rave, festival, motocross, drink mix, electrolyte]}
    - trail shoe / trail running shoe
    - {kind: insect repellent / bug spray, doubt: 2, not: [plant, ultrasonic, indoor, yard, bed bug, roach, fogger, horse, garden, wasp, ant, home]}
    - {kind: waist pack / lumbar pack, doubt: 4, not: [concealed, nurse, rave, leather]}
    - {kind: emergency whistle / safety whistle, doubt: 1, not: [referee, lifeguard, boat]}
    - {kind: trail map / hiking guide, doubt: 1, not: [ski, poster, print]}
    - {kind: hiking sandal, doubt: 1}
- title: Backcountry Backpacking @ Go Far, Pack Light
  context: lightweight backpacking and trekking equipment
  departments: [outdoors, sports]
  kinds:
    - {kind: backpacking pack / trekking backpack / internal frame backpack / backpacking backpack / hiking backpack / frame pack, doubt: 3, not: [daypack, packable, school, laptop, carrier]}
    - {kind: backpacking tent / ultralight tent / 1 person tent / 2 person tent, doubt: 2, not: [pop up, rooftop, beach, ice, truck, shower, cot]}
    - {kind: mummy sleeping bag / down sleeping bag / backpacking quilt / mummy bag, doubt: 2}
    - backpacking stove / canister stove
    - {kind: backpacking water filter / camping water filter / hiking water filter / squeeze water filter / water filter straw, doubt: 1, not: [rv, pool, refrigerator, pitcher, faucet, sink, shower, whole house, countertop, fridge, coffee, osmosis, aquarium]}
    - {kind: stuff sack / compression sack, not: [toy, stuffed]}
    - {kind: ultralight sleeping pad / backpacking sleeping pad / sleeping pad, doubt: 2, not: [memory foam, suv, nap, dog, pet, double]}
    - {kind: titanium pot / backpacking cookware / cookset / titanium mug, doubt: 1}
    - {kind: spork, doubt: 1, not: [disposable, wrapped, compostable, baby, toddler]}
    - trekking pole / hiking pole
    - {kind: bear canister / bear food bag / bear resistant bag, not: [teddy, gummy, cookie, ceramic]}
    - {kind: backpack rain cover / rucksack rain cover / pack rain cover, doubt: 1, not: [stroller, golf, camera]}
    - {kind: bivy sack / bivvy bag / bivy / bivvy, doubt: 2, not: [carp, fishing, table, emergency]}
    - {kind: backpacking meal / freeze dried meal, doubt: 1, not: [dog, cat, bucket]}
    - {kind: sleeping bag liner, doubt: 2}
    - camping trowel / backpacking trowel
    - {kind: headlamp / head torch, doubt: 2, not: [bike, assembly, halogen, motorcycle, hard hat, car, truck, surgical, dental, mining]}
    - {kind: dry bag / dry sack, doubt: 3, not: [diaper, wet dry, motorcycle, duffel, cleaning, phone, laundry]}
    - {kind: inflatable pillow / backpacking pillow, doubt: 2, not: [bath, wedge, airplane, lumbar, neck, pool, beach, pregnancy]}
    - {kind: backpacking towel / camp towel / camping towel, doubt: 1}
    - {kind: collapsible water bottle / hydration reservoir, doubt: 2}
    - {kind: tent footprint, doubt: 3}
    - {kind: stove windscreen, doubt: 1}
    - {kind: camping hammock, doubt: 3}
    - {kind: water purification tablet, doubt: 1, not: [pool, tank]}
    - isobutane fuel / isobutane canister
- title: Campfire Cooking @ Dinner Tastes Better Outside
  context: camp kitchen stoves, cookware and tableware
  departments: [outdoors, sports, kitchen, garden]
  kinds:
    - {kind: camp stove / camping stove / propane stove / butane stove / backpacking stove, not: [replacement, commercial, freestanding]}
    - camping cookware / camping cookset / mess kit / cookset / camping pot / camp cookware
    - {kind: campfire grill / campfire grate / camping grill / camp grill / portable grill, doubt: 1, not: [electric, replacement]}
    - {kind: cast iron skillet, doubt: 2, not: [enameled, enamelled, mini, electric, handle cover, scraper]}
    - {kind: iron dutch oven / camp dutch oven, doubt: 1, not: [enameled, enamelled]}
    - camping kettle / camp kettle
    - {kind: marshmallow roasting stick / roasting fork / roasting stick / marshmallow fork, not: [carving, turkey]}
    - {kind: camping mug / camp mug / camping cup / enamel camping mug, doubt: 1}
    - {kind: camping utensil / camping cutlery / spork, doubt: 1, not: [disposable, wrapped, baby, toddler]}
    - {kind: percolator, doubt: 1, not: [electric, moka, espresso, commercial, urn, replacement]}
    - {kind: pie iron, not: [electric]}
    - {kind: fire starter / firelighter / firestarter, doubt: 1, not: [electric]}
    - camping plate / camping dinnerware
    - campfire tripod / cooking tripod
    - {kind: camping water container / collapsible water jug / camping water carrier, doubt: 1}
    - {kind: camp kitchen / camping table, doubt: 2, not: [toy, play]}
    - {kind: camp griddle / cast iron griddle, doubt: 2, not: [electric, commercial, replacement, enameled]}
    - {kind: camping cooler / ice chest, doubt: 4}
    - {kind: camp sink / collapsible sink, doubt: 2}
    - {kind: camping bowl, not: [dog, pet]}
    - dutch oven lid lifter
    - camp toaster
    - {kind: camping egg holder / camping egg carrier, doubt: 1, not: [refrigerator, fridge, ceramic, deviled]}
    - {kind: grill tongs, doubt: 3}
- title: RV Living @ Home on the Open Road
  context: rv, camper and caravan parts and accessories
  departments: [automotive, outdoors, garden]
  kinds:
    - {kind: leveling block / levelling ramp / camper leveler / rv leveler, not: [tile, furniture, machine, appliance]}
    - {kind: wheel chock, doubt: 2, not: [motorcycle, aircraft, forklift, dock, semi, industrial, commercial]}
    - {kind: rv sewer hose / sewer hose / sewer fitting, not: [jetter]}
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
    - {kind: stabilizer jack / rv jack pad, doubt: 2, not: [pinch weld, floor, hydraulic]}
    - rv solar panel
    - {kind: rv cover / caravan cover / camper cover / travel trailer cover / motorhome cover, doubt: 2}
    - rv water pump
    - rv toilet
    - rv toilet paper / rv toilet tissue
    - {kind: rv light / rv bulb, doubt: 2, not: [bar, headlight, marker, tail]}
    - rv tire cover / rv wheel cover
    - rv door lock / rv door latch
    - rv faucet / rv shower head
    - {kind: rv propane regulator / two stage propane regulator, doubt: 1, not: [grill, fryer, forge, torch, patio heater, fire pit]}
    - rv power converter
    - {kind: rv antenna, not: [cb]}
    - rv level
    - rv refrigerator bar / rv fridge fan
    - {kind: rv water heater / rv anode rod, doubt: 1}
    - {kind: rv mattress / camper mattress, doubt: 1}
- title: Festival Weekend @ Pitch Up and Dance
  context: outdoor music festival camping and clothing
  departments: [outdoors, clothing, sports, party]
  season: summer
  kinds:
    - {kind: pop up tent / festival tent / dome tent / instant tent, doubt: 2, not: [play, canopy, beach, shower, privacy, ice fishing, tanning, pet, hunting, blind, sports, vendor, commercial]}
    - {kind: rain poncho / waterproof poncho / emergency poncho, not: [baby, stroller, wheelchair, dog, military]}
    - {kind: rain boot / wellington boot / wellies, doubt: 3, not: [toddler, kid, steel toe, hunting, industrial, garden, work, chore, farm, fishing, insulated]}
    - {kind: fanny pack / bum bag / waist pack, doubt: 1, not: [concealed, tactical, nurse, fishing]}
    - {kind: bucket hat, doubt: 2, not: [baby, toddler, fishing, golf]}
    - {kind: hydration pack, doubt: 3, not: [tactical, military, hunting]}
    - {kind: glow stick / glow necklace / glow bracelet, doubt: 1, not: [fishing, emergency, military]}
    - {kind: inflatable lounger / air sofa, doubt: 1}
    - {kind: bandana, doubt: 4, not: [dog, bib, chemo, welding, pet, cat, cooling]}
    - concert earplug / concert ear plug
    - {kind: folding wagon / collapsible wagon / festival trolley, doubt: 2, not: [toy, pet, dog]}
    - {kind: camping chair / camp chair / festival chair, doubt: 1}
    - {kind: folding hand fan, doubt: 3, not: [wedding, favor, church]}
    - festival outfit / rave outfit
    - {kind: sleeping bag, doubt: 2, not: [baby, doll, emergency, slumber, nap, stroller, fishing, carp, hunting, dog, pet, military]}
    - {kind: picnic blanket, doubt: 2}
    - {kind: cooler bag / soft cooler, doubt: 2, not: [lunch, breastmilk, insulin, fish, golf, wine, delivery]}
    - {kind: sunglasses, doubt: 4, not: [cycling, ski, safety, fishing, baseball, reading, shooting, golf, clip, sport, tactical, motorcycle, fit over, baby, driving]}
    - {kind: flower crown, doubt: 2, not: [bridal, communion, flower girl, baby, wedding]}
    - {kind: face jewel / body glitter, doubt: 1}
    - {kind: headlamp, doubt: 3, not: [car, bike, assembly, halogen, motorcycle, hard hat, truck, surgical, dental, mining, hunting]}
- title: Wilderness Survival @ Ready for the Wild
  context: bushcraft and outdoor survival equipment
  departments: [outdoors, sports]
  kinds:
    - {kind: survival kit, doubt: 1, not: [knife, gag, funny, teacher, mom, bridesmaid, retirement, office, roadside, earthquake, classroom, hangover, college, wedding]}
    - {kind: fire starter / ferro rod / fire steel / firestarter / firesteel / flint striker, doubt: 1, not: [electric, chimney, welding, torch igniter]}
    - {kind: emergency blanket / survival blanket / mylar blanket / space blanket, not: [baby]}
    - {kind: water filter straw / personal water filter / survival water filter / camping water filter / portable water purifier, doubt: 1, not: [rv, refrigerator, pitcher, faucet, sink, shower, whole house, countertop, fridge, osmosis]}
    - {kind: paracord / parachute cord, not: [jig, dog, buckle]}
    - {kind: emergency whistle / survival whistle / safety whistle, doubt: 1, not: [referee, lifeguard]}
    - {kind: compass, not: [drawing, marine, boat, geometry, drafting, dashboard, brass, engraved, sundial, math, car, decor, pendant, necklace, qibla]}
    - {kind: multitool / multi tool, doubt: 2, not: [bike, bicycle, cycling, golf, skate, gun, oscillating, rotary, snowboard, guitar, hair, nail]}
    - {kind: folding shovel / survival shovel / entrenching tool, doubt: 2, not: [snow]}
    - {kind: folding saw / pocket chainsaw / wire saw, not: [miter, table, horse, stand, pruning, drywall]}
    - waterproof match / stormproof match
    - {kind: signal mirror, not: [turn, side, car, motorcycle, door, heated]}
    - {kind: water purification tablet, not: [pool]}
    - {kind: first aid kit, doubt: 3, not: [osha, ansi, cabinet, wall, refill, office, workplace, pet, dog, baby]}
    - {kind: canteen, doubt: 2, not: [cutlery, wine, tumbler, lunch, kid, dog, decorative]}
    - emergency bivvy / emergency sleeping bag
    - {kind: flashlight, doubt: 3, not: [weapon, rifle, pistol, uv, blacklight, pupil, medical, diving, scuba, gun, toy]}
    - tinder / fatwood
    - {kind: emergency tent / survival tarp / tube tent, not: [medical, decontamination]}
    - {kind: paracord bracelet / survival bracelet, doubt: 2, not: [nfl, ncaa, mlb, charm, awareness, watch, jig]}
    - {kind: wilderness survival guide / survival handbook / bushcraft guide, not: [zombie]}
    - {kind: survival knife / bushcraft knife, doubt: 1, not: [toy, training, rubber]}
    - {kind: survival axe / camping hatchet / camping axe, doubt: 1, not: [throwing, toy]}
    - {kind: emergency food bar / survival ration, doubt: 1}
- title: Rock Climbing @ Reach for the Top
  context: rock climbing and bouldering equipment
  departments: [outdoors, sports, clothing]
  kinds:
    - {kind: climbing shoe, not: [hiking]}
    - {kind: climbing harness, doubt: 1, not: [tree stand, treestand, roofing, construction, osha, arborist, fall arrest, dog, lineman]}
    - {kind: climbing rope / dynamic rope / static rope, doubt: 2, not: [swing, gym, playground, workout, crossfit, battle, disc, arborist, bird, parrot, cat]}
    - {kind: chalk bag, not: [billiard, pool, cue, sidewalk]}
    - {kind: climbing chalk / chalk ball / liquid chalk, doubt: 1, not: [pole dance, marker, pen, chalkboard, sidewalk, gymnastics]}
    - {kind: locking carabiner / climbing carabiner / wiregate carabiner / screwgate carabiner, doubt: 1, not: [keychain, key]}
    - belay device
    - {kind: climbing helmet, not: [arborist, hard hat]}
    - {kind: quickdraw, not: [holster, knife, magazine, pistol, holder]}
    - {kind: bouldering pad / crash pad, not: [sensory, motorcycle, frame slider, dog, gymnastics, drum, cymbal, stunt]}
    - hangboard / climbing fingerboard
    - climbing sling / dyneema sling / climbing runner / climbing daisy chain
    - {kind: ascender, doubt: 1, not: [jacket, boot, arborist, tree]}
    - {kind: belay glove / climbing glove, doubt: 1, not: [tactical, cycling, workout]}
    - {kind: climbing hold, doubt: 2, not: [playground, swing, kid, tree, ninja]}
    - climbing cam / climbing nut
    - {kind: climbing pulley / rescue pulley, doubt: 3, not: [arborist, zipline]}
    - climbing rope bag
    - {kind: climbing pant, doubt: 1}
    - {kind: climbing tape / climbing finger tape, not: [plant]}
    - {kind: descender / rappel device, doubt: 1}
    - {kind: climbing accessory cord / prusik cord, doubt: 1}
    - {kind: bouldering brush / climbing brush, doubt: 1}
    - {kind: approach shoe, doubt: 2, not: [golf]}
- title: Bird Watching @ Spot Something Rare
  context: optics and field guides for birding
  departments: [outdoors, electronics, books, sports]
  kinds:
    - {kind: binocular, doubt: 1, not: [toy, opera, microscope, night vision, loupe, marine, astronomy, 15x70, 20x80, 25x70, 25x100, 4x30, 3x25, flask, rangefinder]}
    - {kind: spotting scope, doubt: 2, not: [rifle, tactical]}
    - {kind: monocular, doubt: 2, not: [microscope, thermal, night vision, rangefinder, golf, pirate]}
    - {kind: bird field guide / birding guide / bird guide / bird book, doubt: 1, not: [chicken, parrot, pet, hunting, coloring]}
    - {kind: binocular harness / binocular strap, doubt: 1}
    - birding journal / bird watching log
    - {kind: super telephoto lens / 400mm lens / 500mm lens / 600mm lens, doubt: 3, not: [phone, portrait, 85mm, conversion, cctv, 50mm]}
    - digiscoping adapter
    - {kind: waterproof notebook, doubt: 4, not: [tactical, police, laptop, computer]}
    - {kind: camping stool / tripod stool, doubt: 4, not: [toilet, bar, drum, shower]}
    - binocular tripod adapter
    - {kind: binocular case, doubt: 1}
    - {kind: spotting scope tripod / binocular tripod, doubt: 1, not: [phone, speaker, light, shooting]}
    - {kind: lens cleaning kit / lens pen, doubt: 4, not: [eyeglass, contact, sensor, lcd, screen, cd, dvd]}
    - {kind: scope window mount / binocular window mount, doubt: 1, not: [antenna, gps, phone]}
    - {kind: bird call / bird whistle, doubt: 3, not: [duck, turkey, goose, hunting, party, toy, water, decoy, predator]}
    - {kind: photography blind / photo blind, doubt: 2}
- title: Stargazing Night @ Look Up and Wonder
  context: telescopes and amateur astronomy equipment
  departments: [electronics, outdoors, books]
  kinds:
    - {kind: telescope / refractor / dobsonian, doubt: 1, not: [toy, pirate, monocular, fishing, spyglass, brass, golf, spotting, ladder, pole, chair]}
    - {kind: astronomy binocular / astronomical binocular / 15x70 binocular / 20x80 binocular / 25x70 binocular / 10x50 binocular, doubt: 1, not: [toy, microscope, opera, compact, night vision, hunting, marine, loupe]}
    - {kind: telescope eyepiece / plossl eyepiece / astronomy eyepiece / 1.25 eyepiece, not: [microscope, camera, viewfinder, spotting, eyecup, rifle, magnifying, dslr]}
    - {kind: barlow lens, not: [microscope]}
    - {kind: planisphere / star chart / star atlas, not: [reward, chore, behavior, personalized, custom]}
    - moon filter / telescope filter / nebula filter / light pollution filter
    - {kind: red light flashlight / astronomy torch, doubt: 1, not: [hunting, therapy, tactical, infrared, traffic]}
    - {kind: telescope mount / equatorial mount / telescope tripod, not: [tv, monitor]}
    - telescope phone adapter
    - {kind: finderscope / finder scope / red dot finder, not: [rifle, pistol]}
    - astronomy guide / stargazing guide
    - star diagonal
    - telescope bag / telescope case
    - {kind: collimator / collimation eyepiece, not: [bore, boresighter, dental, fiber, led, x ray]}
    - {kind: telescope t ring / camera t ring / telescope t adapter, doubt: 1}
    - dew shield / dew heater
    - telescope camera / astronomy camera
    - {kind: star tracker / telescope motor drive, not: [gps, fitness]}
- title: Gone Fishing @ Wait for the Big One
  context: fishing rods, reels and tackle
  departments: [outdoors, sports]
  kinds:
    - {kind: fishing rod / fishing pole / spinning rod / casting rod / trolling rod, not: [toy, magnetic]}
    - fishing reel / spinning reel / baitcasting reel / casting reel / spincast reel / baitcast reel
    - {kind: fishing lure / crankbait / spinnerbait / lure / swimbait / jerkbait / fishing spoon, not: [deer, scent, trap, insect, beetle, moth, dog, cat, coyote]}
    - {kind: fishing line / monofilament line / braided line / fluorocarbon line, not: [trimmer, beading, jewelry, hanging]}
    - {kind: fishing hook / fish hook / treble hook / circle hook / worm hook / octopus hook, not: [earring, necklace, hat clip, bracelet, pendant, keychain, wall]}
    - tackle box / tackle bag
    - {kind: landing net / fishing net, not: [decorative, decor, aquarium, toy, butterfly, stocking]}
    - fishing plier
    - {kind: fishing sinker / fishing weight / sinker, not: [nail, mold, tablet]}
    - {kind: fishing bobber / fishing float / bobber, not: [decorative, decor, glass, motorcycle, cooler, ornament]}
    - {kind: fishing bait / soft bait / bait / plastic worm, not: [mouse, rat, ant, roach, deer, bear, trap, mole, slug, fly trap, wasp, snail, termite, gopher, rodent, insect, station]}
    - {kind: fishing swivel / barrel swivel / snap swivel, not: [keychain, lanyard, dog, purse]}
    - {kind: fishing rod holder / rod holder, doubt: 1, not: [curtain, closet, welding, shower, towel, drapery, flag]}
    - fish finder / fishfinder
    - {kind: fishing scale / fish gripper, not: [model, sticker]}
    - {kind: fishing hat, not: [funny]}
    - bait bucket
    - rod reel combo / fishing combo / spinning combo
    - fishing jig / jig head
    - fishing leader / wire leader
    - fishing vest
    - fish stringer
    - fishing rod case / fishing rod bag
    - fishing glove
    - hook remover
    - {kind: fishing shirt, doubt: 2, not: [funny]}
- title: Fly Fishing @ Mornings on the River
  context: fly fishing tackle, waders and fly tying
  departments: [outdoors, sports]
  kinds:
    - fly rod
    - fly reel
    - {kind: fly line, not: [zip, kite]}
    - {kind: dry fly / trout fly / nymph fly / fishing fly / wet fly / streamer fly, not: [trap, rain, tent]}
    - {kind: fly box, not: [trap, zapper, fruit]}
    - {kind: wader, doubt: 2, not: [duck, hunting, waterfowl, industrial]}
    - {kind: wading boot / wading shoe, doubt: 1}
    - {kind: fishing vest, doubt: 1, not: [life, pfd, photography, kayak]}
    - {kind: tippet, not: [fur, shawl, clergy]}
    - tapered leader / fly leader
    - {kind: trout net / landing net, doubt: 1, not: [catfish, telescopic, saltwater, carp, pike, musky, crab, boat]}
    - {kind: strike indicator, not: [carp, electronic, door]}
    - fly tying vise / fly tying kit / fly tying tool
    - fly floatant
    - {kind: fishing nipper / fishing forceps, doubt: 1}
    - fly tying thread
    - {kind: hackle / marabou, doubt: 1, not: [boa, craft, costume, trim, crappie, hat, millinery, wig]}
    - fly tying dubbing / fly dubbing
    - {kind: fly hook, not: [rain, tent]}
    - fly line backing
    - fly rod case / fly rod tube
    - fishing zinger / fishing retractor
    - {kind: fishing chest pack / fishing sling pack, doubt: 1}
    - {kind: split shot, doubt: 4}
    - fly fishing combo / fly rod outfit
- title: Ice Fishing @ Out on the Frozen Lake
  context: ice fishing tackle, augers and shelters
  departments: [outdoors, sports]
  season: winter
  kinds:
    - {kind: ice fishing rod / ice rod / ice combo, not: [tray, cube, curtain]}
    - {kind: ice auger, not: [maker, machine, refrigerator, dispenser]}
    - ice fishing shelter / ice shelter / ice fishing tent
    - ice fishing reel / ice reel
    - ice fishing jig / ice fishing lure / ice jig
    - fishing tip up / ice tip up
    - {kind: ice fishing line / ice line, not: [maker, refrigerator, water line]}
    - {kind: ice skimmer / ice fishing scoop, doubt: 1, not: [pool]}
    - {kind: ice fishing sled / utility sled, doubt: 1, not: [weight, training]}
    - {kind: ice cleat, doubt: 3, not: [running, hiking, mountaineering, cane]}
    - ice fishing glove
    - {kind: hand warmer, doubt: 3, not: [football, golf, knit, stroller, crochet, fingerless]}
    - ice fishing flasher / ice fish finder
    - ice auger blade
    - {kind: ice safety pick / ice fishing pick, not: [bar, cocktail]}
    - {kind: ice chisel / spud bar, doubt: 1, not: [carving, cocktail, scraper, windshield]}
    - {kind: portable propane heater, doubt: 3, not: [patio, water, forced air, construction, torpedo, garage]}
    - ice fishing suit / ice fishing bib
    - {kind: bait bucket / minnow bucket, doubt: 2, not: [chum, saltwater, shrimp]}
    - {kind: fishing bucket seat / bucket lid seat, doubt: 2, not: [car, racing, toilet, kart, boat, swing]}
    - {kind: underwater fishing camera, doubt: 1}

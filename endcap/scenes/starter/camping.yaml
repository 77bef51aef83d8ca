# Model-written starter scenes: camping, hiking and life outdoors.
- title: Happy Camping @ Nights Under the Stars
  context: camping gear for a night outdoors
  departments: [outdoors, sports]
  kinds:
    - {kind: tent, not: [play, grow, beach, canopy, party, shower, privacy, pet]}
    - {kind: sleeping bag, not: [baby, doll, emergency]}
    - sleeping pad / sleeping mat / camping mat
    - {kind: lantern, not: [paper, candle, decorative, sky, wall]}
    - camp stove / camping stove / backpacking stove
    - camping chair / camp chair
    - {kind: headlamp / head torch, not: [bike, bicycle, car]}
    - {kind: cooler / cool box, not: [wine, air, can, towel]}
    - {kind: flashlight, not: [weapon, rifle, pistol, diving]}
    - air mattress / airbed
    - camping cot / camp bed
    - camping pillow / camp pillow
    - {kind: hammock, not: [stand, chair, yoga]}
    - tent stake / tent peg
    - camping table / camp table
    - camping cookware / mess kit
    - camping tarp / tent footprint / groundsheet
- title: Day Hike @ Follow the Trail
  context: hiking clothing and equipment for the trail
  departments: [outdoors, sports, clothing]
  kinds:
    - hiking boot / hiking shoe / walking boot
    - hiking backpack / hiking daypack / hiking rucksack
    - trekking pole / hiking pole / walking pole
    - hiking sock / walking sock
    - hiking pant / hiking trouser / walking trouser
    - hydration bladder / hydration reservoir
    - {kind: water bottle, not: [hot, bike, cycling, spray]}
    - {kind: compass, not: [drawing, marine, boat, necklace, shirt]}
    - {kind: rain jacket / waterproof jacket, not: [cycling, golf, motorcycle, ski]}
    - fleece jacket
    - hiking shirt
    - hiking short
    - hiking hat / boonie hat
    - hiking gaiter / leg gaiter
    - first aid kit
    - handheld gps / hiking gps
- title: Backcountry Backpacking @ Go Far, Pack Light
  context: lightweight backpacking and trekking equipment
  departments: [outdoors, sports]
  kinds:
    - backpacking pack / trekking backpack / internal frame backpack
    - backpacking tent / ultralight tent
    - mummy sleeping bag / down sleeping bag / backpacking quilt
    - backpacking stove / canister stove
    - {kind: water filter / water purifier, not: [rv, pool, refrigerator]}
    - stuff sack / compression sack
    - ultralight sleeping pad / backpacking sleeping pad
    - titanium pot / backpacking cookware
    - spork
    - trekking pole / hiking pole
    - bear canister / bear bag
    - backpack rain cover / rucksack rain cover
    - bivy sack / bivvy bag
    - backpacking meal / freeze dried meal
    - sleeping bag liner
    - camping trowel / backpacking trowel
- title: Campfire Cooking @ Dinner Tastes Better Outside
  context: camp kitchen stoves, cookware and tableware
  departments: [outdoors, sports, kitchen, garden]
  kinds:
    - camp stove / camping stove
    - camping cookware / camping cookset / mess kit
    - campfire grill / campfire grate / camping grill
    - {kind: cast iron skillet, not: [enameled, enamelled]}
    - {kind: iron dutch oven / camp dutch oven, not: [enameled, enamelled]}
    - camping kettle / camp kettle
    - marshmallow roasting stick / roasting fork
    - camping mug / enamel mug
    - camping utensil / camping cutlery / spork
    - {kind: percolator, not: [electric]}
    - {kind: pie iron, not: [electric]}
    - fire starter / firelighter
    - camping plate / camping dinnerware
    - campfire tripod / cooking tripod
    - camping water container / collapsible water jug
    - camp kitchen / camping table
- title: RV Living @ Home on the Open Road
  context: rv, camper and caravan parts and accessories
  departments: [automotive, outdoors, garden]
  kinds:
    - leveling block / levelling ramp / camper leveler
    - wheel chock
    - rv sewer hose
    - rv water hose / drinking water hose
    - rv surge protector
    - rv extension cord / rv power cord / rv adapter
    - rv water filter
    - rv pressure regulator
    - rv awning / caravan awning
    - rv patio mat / awning mat
    - rv toilet treatment / holding tank treatment
    - rv vent fan / rv vent cover
    - rv step
    - stabilizer jack
    - rv solar panel
    - rv cover / caravan cover
- title: Festival Weekend @ Pitch Up and Dance
  context: outdoor music festival camping and clothing
  departments: [outdoors, clothing, sports, party]
  season: summer
  kinds:
    - {kind: pop up tent / festival tent, not: [play, canopy, beach, shower, privacy]}
    - {kind: rain poncho, not: [baby]}
    - {kind: rain boot / wellington boot / wellies, not: [toddler, kid]}
    - fanny pack / bum bag
    - bucket hat
    - hydration pack
    - glow stick
    - inflatable lounger / air sofa
    - {kind: bandana, not: [dog, bib]}
    - concert earplug / concert ear plug
    - {kind: folding wagon / collapsible wagon / festival trolley, not: [toy]}
    - camping chair / camp chair
    - folding hand fan
    - festival outfit / rave outfit
- title: Wilderness Survival @ Ready for the Wild
  context: bushcraft and outdoor survival equipment
  departments: [outdoors, sports]
  kinds:
    - {kind: survival kit, not: [knife, gag]}
    - fire starter / ferro rod / fire steel
    - emergency blanket / survival blanket / mylar blanket
    - water filter straw / personal water filter
    - paracord / parachute cord
    - emergency whistle / survival whistle
    - {kind: compass, not: [drawing, marine, boat]}
    - {kind: multitool / multi tool, not: [bike, bicycle, cycling, golf, skate, gun]}
    - folding shovel / survival shovel
    - folding saw / pocket chainsaw / wire saw
    - waterproof match / stormproof match
    - signal mirror
    - water purification tablet
    - first aid kit
    - {kind: canteen, not: [cutlery]}
    - emergency bivvy / emergency sleeping bag
- title: Rock Climbing @ Reach for the Top
  context: rock climbing and bouldering equipment
  departments: [outdoors, sports, clothing]
  kinds:
    - {kind: climbing shoe, not: [hiking]}
    - climbing harness
    - {kind: climbing rope, not: [swing, gym, playground]}
    - chalk bag
    - climbing chalk / chalk ball / liquid chalk
    - {kind: locking carabiner / climbing carabiner, not: [keychain, key]}
    - belay device
    - climbing helmet
    - {kind: quickdraw, not: [holster]}
    - bouldering pad / crash pad
    - hangboard / climbing fingerboard
    - climbing sling
    - {kind: ascender, not: [jacket, boot]}
    - belay glove / climbing glove
- title: Bird Watching @ Spot Something Rare
  context: optics and field guides for birding
  departments: [outdoors, electronics, books, sports]
  kinds:
    - {kind: binocular, not: [toy, opera, microscope]}
    - spotting scope
    - {kind: monocular, not: [microscope, thermal]}
    - bird field guide / birding guide
    - binocular harness / binocular strap
    - birding journal / bird watching log
    - {kind: telephoto lens, not: [phone]}
    - digiscoping adapter
    - trail camera / wildlife camera
    - waterproof notebook
    - camping stool / tripod stool
    - binocular tripod adapter
- title: Stargazing Night @ Look Up and Wonder
  context: telescopes and amateur astronomy equipment
  departments: [electronics, outdoors, books]
  kinds:
    - {kind: telescope, not: [toy, pirate, monocular, fishing]}
    - astronomy binocular
    - telescope eyepiece / plossl eyepiece
    - barlow lens
    - planisphere / star chart / star atlas
    - moon filter / telescope filter
    - red light flashlight / astronomy torch
    - telescope mount / equatorial mount
    - telescope phone adapter
    - finderscope / finder scope
    - astronomy guide / stargazing guide
    - star diagonal
    - telescope bag / telescope case
- title: Gone Fishing @ Wait for the Big One
  context: fishing rods, reels and tackle
  departments: [outdoors, sports]
  kinds:
    - fishing rod / fishing pole / spinning rod
    - fishing reel / spinning reel / baitcasting reel
    - fishing lure / crankbait / spinnerbait
    - fishing line
    - fishing hook / fish hook
    - tackle box / tackle bag
    - landing net / fishing net
    - fishing plier
    - fishing sinker / fishing weight
    - fishing bobber / fishing float
    - fishing bait / soft bait
    - fishing swivel
    - fishing rod holder
    - fish finder / fishfinder
    - fishing scale / fish gripper
    - fishing hat
    - bait bucket
- title: Fly Fishing @ Mornings on the River
  context: fly fishing tackle, waders and fly tying
  departments: [outdoors, sports]
  kinds:
    - fly rod
    - fly reel
    - fly line
    - dry fly / trout fly / nymph fly
    - fly box
    - wader
    - wading boot
    - fishing vest
    - tippet
    - tapered leader / fly leader
    - trout net / landing net
    - strike indicator
    - fly tying vise / fly tying kit
    - fly floatant
    - fishing nipper / fishing forceps
- title: Ice Fishing @ Out on the Frozen Lake
  context: ice fishing tackle, augers and shelters
  departments: [outdoors, sports]
  season: winter
  kinds:
    - ice fishing rod / ice rod
    - ice auger
    - ice fishing shelter / ice shelter / ice fishing tent
    - ice fishing reel
    - ice fishing jig / ice fishing lure
    - fishing tip up
    - ice fishing line
    - ice skimmer / ice fishing scoop
    - ice fishing sled / utility sled
    - ice cleat
    - ice fishing glove
    - hand warmer
    - ice fishing flasher / ice fish finder

# Model-written starter scenes: boating, the beach and snow.
- title: Out on the Boat @ Cast Off and Cruise
  context: boating and marine equipment
  departments: [outdoors, sports, automotive]
  kinds:
    - {kind: life jacket / life vest / buoyancy aid / pfd / lifejacket, not: [dog]}
    - {kind: boat anchor / fluke anchor / grapnel anchor / mushroom anchor, not: [decor, decorative]}
    - boat fender / boat bumper / dock bumper
    - dock line / mooring rope / mooring line
    - boat seat
    - boat navigation light / marine navigation light / navigation light / stern light / bow light / anchor light
    - {kind: marine radio / vhf radio, not: [ham, aviation]}
    - bilge pump
    - boat hook
    - boat ladder / boarding ladder
    - bimini top
    - marine compass / boat compass
    - boat cleat / dock cleat
    - trolling motor / outboard motor
    - anchor line / anchor rope
    - {kind: boat flag, not: [garden]}
    - boat cover
    - {kind: boat propeller, not: [rc]}
    - marine battery
    - boat horn / marine horn
    - marine fuel tank / marine fuel line
    - boat drain plug / transom plug
    - marine speaker / marine stereo
    - fish finder / fishfinder / chartplotter
    - {kind: boat oar / boat paddle, not: [decor, decorative, wall]}
    - throwable cushion / boat cushion
- title: Paddle Day @ Glide Across the Water
  context: kayaking, canoeing and paddleboarding equipment
  departments: [outdoors, sports]
  kinds:
    - {kind: kayak / canoe, not: [toy]}
    - {kind: paddle board / paddleboard, not: [pickleball, cheese, charcuterie]}
    - kayak paddle / canoe paddle / sup paddle / paddleboard paddle
    - {kind: life jacket / life vest / buoyancy aid / pfd / lifejacket, not: [dog]}
    - {kind: dry bag / dry sack, not: [diaper, motorcycle, wet dry]}
    - kayak seat / canoe seat
    - water shoe / aqua shoe / water sock
    - paddle leash / sup leash
    - kayak cart / kayak trolley / kayak dolly
    - waterproof phone pouch
    - {kind: kayak roof rack / kayak carrier / kayak rack / canoe carrier, not: [wall, garage, ceiling]}
    - kayak anchor
    - sup pump / paddle board pump
    - paddling glove / kayak glove
    - spray skirt / spray deck / sprayskirt
    - scupper plug
    - kayak cover / cockpit cover
    - paddle float
    - kayak bilge pump / hand bilge pump
    - {kind: paddle holder / paddle clip, not: [pickleball, ping pong]}
    - sup fin
    - {kind: dry box / waterproof dry case, not: [ammo, gun, filament, hearing]}
    - paddling jacket / kayak dry top
- title: Beach Day @ Sun, Sand and Sea
  context: towels, shade and swimwear for the beach
  departments: [outdoors, clothing, home, beauty]
  season: summer
  kinds:
    - beach towel
    - beach umbrella / beach parasol
    - beach chair
    - beach bag / beach tote
    - {kind: sunscreen / sun cream / sunblock, not: [foundation, makeup, shade, curtain, primer, windshield, lipstick]}
    - {kind: swimsuit / bikini / bathing suit / tankini / swimwear, not: [underwear, panty, panties, brief, trimmer, wax, competition, racing, lingerie]}
    - swim trunk / swim short / board short / boardshort
    - flip flop / thong sandal
    - {kind: sunglasses, not: [cycling, ski, safety, shooting, motorcycle, baseball, night]}
    - {kind: sun hat / straw hat / beach hat, not: [cowboy, gardening, hard hat, costume]}
    - beach tent / beach shelter / sun shelter / beach cabana
    - beach blanket / beach mat
    - beach cover up / sarong / swimsuit cover up / swim cover up
    - {kind: cooler bag / cool bag, not: [breastmilk, insulin, lunch, fish]}
    - beach cart / beach wagon
    - {kind: beach ball, not: [mini]}
    - {kind: sand anchor / umbrella anchor, not: [boat, jet ski, kayak]}
    - beach towel clip
    - after sun lotion / aloe vera gel
    - rash guard / rashguard
    - water shoe
    - waterproof phone pouch
    - {kind: beach dress, not: [wedding]}
    - beach paddle ball
- title: Surf's Up @ Catch the Next Wave
  context: surfing boards, wetsuits and surf wear
  departments: [sports, outdoors, clothing]
  kinds:
    - {kind: surfboard / surf board, not: [decor, sign, shirt]}
    - {kind: wetsuit / wet suit / springsuit / spring suit, not: [diving, triathlon, scuba, spearfishing, freediving]}
    - {kind: rash guard / rashguard / rash vest, not: [bjj, mma, jiu jitsu, grappling]}
    - board short / boardshort
    - bodyboard / boogie board / body board
    - surf leash / surfboard leash
    - surf wax / surfboard wax
    - surfboard fin
    - {kind: surfboard bag / board sock, not: [snowboard]}
    - {kind: surf traction pad / surfboard traction pad / traction pad / tail pad, not: [snowboard, stomp]}
    - surf poncho / changing robe
    - {kind: wetsuit boot / surf bootie / neoprene bootie, not: [scuba, hunting, wading, muck]}
    - skimboard / skim board
    - surfboard rack
    - {kind: wetsuit glove / surf glove, not: [scuba, spearfishing]}
    - {kind: wetsuit hood / surf hood / surf hat, not: [scuba]}
    - surf wax comb
    - ding repair kit / surfboard repair kit
    - bodyboard fin
    - wetsuit hanger
    - surf ear plug
- title: Snorkel and Dive @ Explore Below the Waves
  context: snorkeling and scuba diving equipment
  departments: [sports, outdoors, electronics]
  kinds:
    - snorkel mask / diving mask / dive mask / scuba mask
    - {kind: snorkel / snorkel set / snorkeling set, not: [jacket, parka, intake, atv, swimmer, front]}
    - {kind: diving fin / snorkel fin / scuba fin / dive fin / snorkeling fin / open heel fin / full foot fin / flipper, not: [monofin, mermaid, bodyboard, training]}
    - {kind: wetsuit / wet suit, not: [triathlon]}
    - snorkel vest / snorkeling vest
    - dive light / diving flashlight / diving torch
    - dive computer
    - {kind: underwater camera / waterproof camera, not: [fishing, security, backup, trail, endoscope, inspection, dash, helmet]}
    - diving glove / dive glove
    - {kind: dive boot / diving sock / dive bootie / neoprene boot, not: [hunting, muck, rain, wading]}
    - dive bag / snorkel bag
    - scuba regulator
    - dive weight / diving weight belt
    - {kind: mask defogger / anti fog spray, not: [windshield, mirror, eyeglass]}
    - dive flag / surface marker buoy
    - buoyancy compensator / scuba bcd
    - scuba tank / dive tank
    - dive hood / diving hood
    - {kind: mask strap, not: [cpap, face, ear saver, lanyard, catcher]}
    - {kind: scuba hose / regulator hose, not: [propane, gas, co2]}
    - scuba gauge / dive gauge
    - dive reel / finger spool
    - dive slate
    - regulator mouthpiece / scuba mouthpiece
    - {kind: rash guard / dive skin, not: [bjj, mma]}
- title: Summer at the Lake @ Tow, Float and Splash
  context: towed water sports and lake floats
  departments: [sports, outdoors, garden]
  season: summer
  kinds:
    - towable tube / towable
    - water ski / waterski / slalom ski
    - wakeboard
    - kneeboard
    - {kind: tube tow rope / water ski rope / wakeboard rope / ski rope / towable rope, not: [car, truck]}
    - {kind: life jacket / life vest / pfd / ski vest / wake vest, not: [dog]}
    - {kind: river tube / lake float / inflatable float, not: [snow, baby]}
    - {kind: floating water mat / floating mat, not: [baby]}
    - inflatable boat / inflatable raft
    - floating cooler
    - water shoe / aqua shoe
    - water hammock
    - inflatable floating island / inflatable dock
    - wakesurf board / wakesurfer
    - wakeboard binding
    - {kind: inflatable pump / air pump, not: [aquarium, bike, tire, ball, pond, mattress, balloon, bait, shock]}
    - water trampoline
    - {kind: dry bag, not: [motorcycle, wet dry]}
    - {kind: tow harness, not: [wiring, trailer]}
    - {kind: inflatable lounger / floating lounge, not: [sofa, couch]}
- title: Hit the Slopes @ Ski and Ride All Day
  context: skiing and snowboarding equipment and clothing
  departments: [sports, outdoors, clothing]
  season: winter
  kinds:
    - ski goggle / snow goggle / snowboard goggle
    - ski helmet / snowboard helmet / snow helmet
    - {kind: ski jacket / snowboard jacket / snow jacket, not: [water]}
    - ski pant / snowboard pant / salopette / snow pant / ski bib
    - {kind: ski glove / snowboard glove / ski mitten / snow glove / snowboard mitten, not: [water ski]}
    - {kind: alpine ski / downhill ski / all mountain ski / snow ski / twin tip ski, not: [water]}
    - snowboard
    - {kind: ski boot / snowboard boot, not: [cross country]}
    - ski pole
    - ski sock / snowboard sock
    - {kind: thermal base layer / thermal underwear / base layer / baselayer, not: [hunting, cycling, cooling, football]}
    - {kind: balaclava / ski mask, not: [cooling, summer, uv, tactical, hunting]}
    - {kind: neck warmer / neck gaiter, not: [cooling, fishing, summer, uv, sun, microwavable]}
    - {kind: snowboard binding / ski binding, not: [water, cross country]}
    - {kind: ski bag / snowboard bag / ski boot bag, not: [water, jet]}
    - ski wax / snowboard wax
    - stomp pad
    - {kind: ski strap / ski carrier, not: [jet]}
    - ski edge tuner / ski tuning kit
    - ski lock / snowboard lock
    - {kind: goggle lens, not: [swim, motocross, paintball, welding, airsoft, mx]}
    - {kind: hand warmer / toe warmer, not: [football, golf, cycling, hunting]}
    - ski beanie / ski hat
    - snowboard wrist guard
- title: Snow Day @ Sleds, Snowmen and Rosy Cheeks
  context: sleds, snow toys and warm snow clothing
  departments: [outdoors, sports, toys, clothing]
  season: winter
  kinds:
    - {kind: snow sled / sledge / toboggan / sled / snow saucer, not: [hammer, hat, beanie, weight, training, push, bed, deer, ice fishing, decor, ornament, archery]}
    - snow tube
    - snowball maker
    - {kind: snowman kit, not: [craft, felt, ornament, diamond painting, cross stitch, crochet, cookie]}
    - {kind: snow boot / winter boot, not: [heel, steel toe]}
    - snow pant / snow bib
    - snowsuit / snow suit
    - {kind: snow glove / waterproof mitten / winter glove / mitten, not: [oven, scratch, work, cycling, motorcycle, golf, exfoliating]}
    - {kind: winter hat / bobble hat / beanie / knit hat / trapper hat, not: [babies, boo, chemo, welding, cycling, satin]}
    - {kind: earmuff / ear warmer, not: [shooting, hearing, noise, safety, nrr, mowing]}
    - winter scarf / knit scarf / fleece scarf
    - snow brick maker / snow block mold
    - {kind: hand warmer, not: [football, golf, hunting]}
    - kid snow shovel
    - snow scooter
- title: Winter Trekking @ Make the First Tracks
  context: snowshoeing and winter mountaineering equipment
  departments: [outdoors, sports, clothing]
  season: winter
  kinds:
    - snowshoe / snow shoe
    - crampon / ice cleat / traction cleat / microspike / ice gripper
    - {kind: snow gaiter / leg gaiter, not: [snake]}
    - trekking pole / snowshoe pole
    - {kind: winter hiking boot / mountaineering boot / winter boot / snow boot, not: [heel, wedge, steel toe, slipper]}
    - down jacket / insulated jacket / down parka
    - {kind: merino base layer / thermal base layer / base layer / baselayer, not: [cycling, cooling, football]}
    - softshell pant / softshell trouser
    - {kind: wool sock / merino sock, not: [dress, baby, cycling, slipper, no show]}
    - {kind: balaclava, not: [cooling, summer, uv, motorcycle]}
    - {kind: vacuum flask / thermos / vacuum bottle, not: [carafe, airpot, lab, kid]}
    - {kind: hand warmer / toe warmer, not: [football, golf, cycling]}
    - avalanche shovel
    - avalanche beacon / avalanche transceiver
    - glacier glasses / mountaineering sunglasses
    - ice axe
    - avalanche probe
    - {kind: insulated glove / winter glove / mountaineering glove, not: [work, electrical, bbq, cycling, motorcycle, golf]}
    - wool beanie / fleece beanie
    - fleece jacket
    - snow basket
    - {kind: headlamp, not: [bike, car, assembly, halogen, hard hat]}
    - snowshoe bag
- title: At the Ice Rink @ Lace Up and Glide
  context: ice skating and figure skating equipment
  departments: [sports, clothing]
  not: [roller, inline, skateboard]
  kinds:
    - {kind: ice skate / figure skate / hockey skate, not: [ornament]}
    - {kind: skate guard / skate blade cover / blade guard, not: [saw, knife, toe, wrist, knee]}
    - skate soaker
    - ice skate bag / skate bag
    - {kind: skating dress / figure skating costume, not: [doll]}
    - skating tights
    - skating glove
    - skate lace
    - skate sharpener
    - skating sock / skate sock
    - figure skating pant / skating legging
    - figure skating jacket
    - {kind: skating spinner, not: [fidget]}
    - figure skating blade / ice skate blade
    - skate boot cover
    - skating skirt
    - skate lace tightener / skate lace hook
    - skating ankle sleeve / skate gel pad
    - skating aid / skate trainer
- title: Learning to Swim @ Little Splashes, Big Smiles
  context: swimming aids and swimwear for children
  departments: [sports, baby, toys, clothing]
  age: child
  not: [adult, men, women]
  kinds:
    - kid swim vest / toddler swim vest / float suit / swim vest / puddle jumper / kid life jacket
    - swim arm band / water wing / arm floatie / arm float
    - kid swim goggle / kid swimming goggle / swim goggle / swimming goggle
    - kickboard / kick board
    - pool noodle / swim noodle
    - swim diaper / swim nappy
    - baby swim float / baby pool float / baby float
    - diving toy / dive ring / dive stick
    - {kind: kid swimsuit / toddler swimsuit / girl swimsuit, not: [women, doll]}
    - boy swim trunk / boy swim short
    - kid swim cap / swim cap
    - {kind: kid hooded towel / kid poncho towel, not: [newborn]}
    - {kind: swim ring, not: [drink, doll]}
    - swim ear plug / swimming earplug
    - {kind: nose clip, not: [snoring, shaper, cpap]}
    - kid swim fin / junior swim fin
    - kid rash guard / toddler rash guard
    - kid water shoe / toddler water shoe
    - {kind: swim belt / back float, not: [jogging, aerobics]}
- title: Sailing Weekend @ Wind in the Sails
  context: sailing clothing and sailboat deck hardware
  departments: [outdoors, sports, clothing]
  kinds:
    - sailing glove
    - sailing jacket / foul weather jacket
    - deck shoe / boat shoe
    - {kind: inflatable life jacket / inflatable pfd / life jacket / life vest, not: [dog, kayak, wakeboard, water ski, snorkel, fishing]}
    - {kind: sailing boot / deck boot, not: [work]}
    - sailing trouser / sailing pant / sailing bib
    - winch handle
    - {kind: snap shackle / halyard shackle / stainless shackle, not: [paracord, keychain, towing]}
    - {kind: halyard / sailing rope / double braid line, not: [flagpole, flag]}
    - cam cleat / clam cleat / jam cleat
    - marine binocular
    - sail tie / sail repair tape
    - chartplotter / marine gps
    - floating sunglasses strap / eyewear retainer
    - {kind: sailing block / ratchet block / swivel block, not: [knife, crane]}
    - {kind: fairlead, not: [winch, hawse, atv]}
    - tiller extension
    - {kind: wind indicator, not: [hunting, powder, golf]}
    - {kind: sail cover, not: [shade, patio]}
    - marine compass / boat compass
    - sailing hat / sailing cap
    - sailing tether / sailing harness / jackline tether
    - marine turnbuckle
- title: Building Sandcastles @ Little Diggers by the Sea
  context: beach and sand toys for children
  departments: [toys, outdoors, baby]
  season: summer
  kinds:
    - {kind: sand toy / beach toy / sandbox toy / sand play set / beach set, not: [kinetic, sensory, squeeze, moon, art]}
    - {kind: sand bucket / beach bucket / beach pail / sand pail, not: [cigarette, fire, ice]}
    - {kind: sand shovel / beach spade / beach shovel, not: [detecting, flea, recovery]}
    - {kind: sand mold / sand mould / sandcastle mold / castle mold, not: [kinetic, cake, chocolate, fondant, resin, casting]}
    - {kind: sand sifter / sand sieve, not: [litter, detecting, reptile, gold, soil]}
    - sand wheel
    - {kind: sand rake, not: [golf, zen, flea, reptile, litter]}
    - sand dump truck / beach dump truck
    - mesh beach bag / shell collecting bag
    - toy watering can
    - baby beach tent
    - kid sun hat / toddler sun hat
    - beach ball
    - kid beach chair
    - kid beach towel
    - {kind: toy boat, not: [bath, rc, remote]}
    - {kind: sand scoop / sand digger, not: [detecting, litter, reptile, hamster, detector]}
- title: Lifeguard on Duty @ Eyes on the Water
  context: lifeguard uniforms and water rescue equipment
  departments: [sports, outdoors, garden, clothing]
  kinds:
    - rescue tube
    - {kind: ring buoy / life ring / lifebuoy / life preserver ring, not: [decor, decorative]}
    - {kind: lifeguard whistle / pealess whistle / whistle, not: [dog, train, duck, party, hiking, survival, deer, referee, bird]}
    - {kind: rescue throw bag / rescue throw rope / throw bag / throw rope, not: [arborist, cornhole]}
    - lifeguard shirt
    - lifeguard swimsuit
    - lifeguard short / lifeguard trunk
    - lifeguard hat / lifeguard visor
    - lifeguard fanny pack / lifeguard hip pack
    - cpr mask / pocket resuscitator
    - {kind: first aid kit, not: [survival, tactical, hiking, camping, car]}
    - lifeguard hoodie
    - whistle lanyard
    - {kind: megaphone / bullhorn, not: [cheer]}
    - lifeguard chair
    - lifeguard umbrella
    - spine board / spineboard
    - rescue can / rescue buoy
    - pool safety hook / life hook
    - pool rules sign / lifeguard sign

# Model-written starter scenes: boating, the beach and snow.
- title: Out on the Boat @ Cast Off and Cruise
  context: boating and marine equipment
  departments: [outdoors, sports, automotive]
  kinds:
    - {kind: life jacket / life vest / buoyancy aid / pfd / lifejacket, not: [dog]}
    - boat anchor / fluke anchor / grapnel anchor / mushroom anchor
    - boat fender / boat bumper / dock bumper
    - dock line / mooring rope / mooring line
    - boat seat
    - boat navigation light / marine navigation light / navigation light / stern light / bow light / anchor light
    - marine radio / vhf radio
    - bilge pump
    - boat hook
    - boat ladder / boarding ladder
    - bimini top
    - marine compass / boat compass
    - boat cleat / dock cleat
    - trolling motor / outboard motor
    - anchor line / anchor rope
    - boat flag
    - boat cover
    - {kind: boat propeller, not: [rc]}
    - marine battery
    - boat horn / marine horn
    - marine fuel tank / marine fuel line
    - boat drain plug / transom plug
    - marine speaker / marine stereo
    - fish finder / fishfinder / chartplotter
    - boat oar / boat paddle
    - throwable cushion / boat cushion
- title: Paddle Day @ Glide Across the Water
  context: kayaking, canoeing and paddleboarding equipment
  departments: [outdoors, sports]
  kinds:
    - {kind: kayak / canoe, not: [toy]}
    - paddle board / paddleboard
    - kayak paddle / canoe paddle / sup paddle / paddleboard paddle
    - {kind: life jacket / life vest / buoyancy aid / pfd / lifejacket, not: [dog]}
    - {kind: dry bag / dry sack, not: [diaper]}
    - kayak seat / canoe seat
    - water shoe / aqua shoe / water sock
    - paddle leash / sup leash
    - kayak cart / kayak trolley / kayak dolly
    - waterproof phone pouch
    - kayak roof rack / kayak carrier / kayak rack / canoe carrier
    - kayak anchor
    - sup pump / paddle board pump
    - paddling glove / kayak glove
    - spray skirt / spray deck / sprayskirt
    - scupper plug
    - kayak cover / cockpit cover
    - paddle float
    - kayak bilge pump / hand bilge pump
    - paddle holder / paddle clip
    - sup fin
    - dry box / waterproof case
    - paddling jacket / dry top
- title: Beach Day @ Sun, Sand and Sea
  context: towels, shade and swimwear for the beach
  departments: [outdoors, clothing, home, beauty]
  season: summer
  kinds:
    - beach towel
    - beach umbrella / beach parasol
    - beach chair
    - beach bag / beach tote
    - {kind: sunscreen / sun cream / sunblock, not: [foundation, makeup, shade, curtain]}
    - {kind: swimsuit / bikini / bathing suit / tankini / swimwear, not: [underwear, panty, panties, brief, trimmer, wax]}
    - swim trunk / swim short / board short / boardshort
    - flip flop / thong sandal
    - {kind: sunglasses, not: [cycling, ski, safety]}
    - sun hat / straw hat / beach hat
    - beach tent / beach shelter / sun shelter / beach cabana
    - beach blanket / beach mat
    - beach cover up / sarong / swimsuit cover up / swim cover up
    - cooler bag / cool bag
    - beach cart / beach wagon
    - beach ball
    - sand anchor / umbrella anchor
    - beach towel clip
    - after sun lotion / aloe vera gel
    - rash guard / rashguard
    - water shoe
    - waterproof phone pouch
    - beach dress
    - beach paddle ball
- title: Surf's Up @ Catch the Next Wave
  context: surfing boards, wetsuits and surf wear
  departments: [sports, outdoors, clothing]
  kinds:
    - {kind: surfboard / surf board, not: [decor, sign, shirt]}
    - {kind: wetsuit / wet suit / springsuit / spring suit, not: [diving, triathlon]}
    - {kind: rash guard / rashguard / rash vest, not: [bjj, mma]}
    - board short / boardshort
    - bodyboard / boogie board / body board
    - surf leash / surfboard leash
    - surf wax / surfboard wax
    - surfboard fin
    - surfboard bag / board sock
    - {kind: surf traction pad / surfboard traction pad / traction pad / tail pad, not: [snowboard, stomp]}
    - surf poncho / changing robe
    - wetsuit boot / surf bootie / neoprene bootie
    - skimboard / skim board
    - surfboard rack
    - wetsuit glove / surf glove
    - wetsuit hood / surf hood / surf hat
    - wax comb
    - ding repair kit / surfboard repair kit
    - bodyboard fin
    - wetsuit hanger
    - surf ear plug
- title: Snorkel and Dive @ Explore Below the Waves
  context: snorkeling and scuba diving equipment
  departments: [sports, outdoors, electronics]
  kinds:
    - snorkel mask / diving mask / dive mask / scuba mask
    - {kind: snorkel / snorkel set / snorkeling set, not: [jacket, parka]}
    - diving fin / snorkel fin / scuba fin / dive fin / snorkeling fin / open heel fin / full foot fin / flipper
    - {kind: wetsuit / wet suit, not: [triathlon]}
    - snorkel vest / snorkeling vest
    - dive light / diving flashlight / diving torch
    - dive computer
    - {kind: underwater camera / waterproof camera, not: [fishing, security, backup]}
    - diving glove / dive glove
    - dive boot / diving sock / dive bootie / neoprene boot
    - dive bag / snorkel bag
    - scuba regulator
    - dive weight / diving weight belt
    - mask defogger / anti fog spray
    - dive flag / surface marker buoy
    - buoyancy compensator / scuba bcd
    - scuba tank / dive tank
    - dive hood / diving hood
    - {kind: mask strap, not: [cpap, face]}
    - scuba hose / regulator hose
    - scuba gauge / dive gauge
    - dive reel / finger spool
    - dive slate
    - regulator mouthpiece / scuba mouthpiece
    - rash guard / dive skin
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
    - river tube / lake float / inflatable float
    - floating water mat / floating mat
    - inflatable boat / inflatable raft
    - floating cooler
    - water shoe / aqua shoe
    - water hammock
    - inflatable floating island / inflatable dock
    - wakesurf board / wakesurfer
    - wakeboard binding
    - {kind: inflatable pump / air pump, not: [aquarium, bike, tire, ball, pond]}
    - water trampoline
    - dry bag
    - tow harness
    - inflatable lounger / floating lounge
- title: Hit the Slopes @ Ski and Ride All Day
  context: skiing and snowboarding equipment and clothing
  departments: [sports, outdoors, clothing]
  season: winter
  kinds:
    - ski goggle / snow goggle / snowboard goggle
    - ski helmet / snowboard helmet / snow helmet
    - {kind: ski jacket / snowboard jacket / snow jacket, not: [water]}
    - ski pant / snowboard pant / salopette / snow pant / ski bib
    - ski glove / snowboard glove / ski mitten / snow glove / snowboard mitten
    - {kind: alpine ski / downhill ski / all mountain ski / snow ski / twin tip ski, not: [water]}
    - snowboard
    - ski boot / snowboard boot
    - ski pole
    - ski sock / snowboard sock
    - thermal base layer / thermal underwear / base layer / baselayer
    - balaclava / ski mask
    - {kind: neck warmer / neck gaiter, not: [cooling, fishing, summer]}
    - snowboard binding / ski binding
    - ski bag / snowboard bag / ski boot bag
    - ski wax / snowboard wax
    - stomp pad
    - ski strap / ski carrier
    - ski edge tuner / ski tuning kit
    - ski lock / snowboard lock
    - {kind: goggle lens, not: [swim, motocross]}
    - hand warmer / toe warmer
    - ski beanie / ski hat
    - snowboard wrist guard
- title: Snow Day @ Sleds, Snowmen and Rosy Cheeks
  context: sleds, snow toys and warm snow clothing
  departments: [outdoors, sports, toys, clothing]
  season: winter
  kinds:
    - {kind: snow sled / sledge / toboggan / sled / snow saucer, not: [hammer, hat, beanie, weight, training, push, bed]}
    - snow tube
    - snowball maker
    - {kind: snowman kit, not: [craft, felt, ornament]}
    - snow boot / winter boot
    - snow pant / snow bib
    - snowsuit / snow suit
    - {kind: snow glove / waterproof mitten / winter glove / mitten, not: [oven, scratch]}
    - {kind: winter hat / bobble hat / beanie / knit hat / trapper hat, not: [babies, boo]}
    - {kind: earmuff / ear warmer, not: [shooting, hearing, noise, safety]}
    - winter scarf / knit scarf / fleece scarf
    - snow brick maker / snow block mold
    - hand warmer
    - kid snow shovel
    - snow scooter
- title: Winter Trekking @ Make the First Tracks
  context: snowshoeing and winter mountaineering equipment
  departments: [outdoors, sports, clothing]
  season: winter
  kinds:
    - snowshoe / snow shoe
    - crampon / ice cleat / traction cleat / microspike / ice gripper
    - snow gaiter / leg gaiter
    - trekking pole / snowshoe pole
    - winter hiking boot / mountaineering boot / winter boot / snow boot
    - down jacket / insulated jacket / down parka
    - merino base layer / thermal base layer / base layer / baselayer
    - softshell pant / softshell trouser
    - {kind: wool sock / merino sock, not: [dress, baby]}
    - balaclava
    - vacuum flask / thermos / vacuum bottle
    - hand warmer / toe warmer
    - avalanche shovel
    - avalanche beacon / avalanche transceiver
    - glacier glasses / mountaineering sunglasses
    - ice axe
    - avalanche probe
    - insulated glove / winter glove / mountaineering glove
    - wool beanie / fleece beanie
    - fleece jacket
    - snow basket
    - {kind: headlamp, not: [bike, car]}
    - snowshoe bag
- title: At the Ice Rink @ Lace Up and Glide
  context: ice skating and figure skating equipment
  departments: [sports, clothing]
  not: [roller, inline, skateboard]
  kinds:
    - {kind: ice skate / figure skate / hockey skate, not: [ornament]}
    - {kind: skate guard / skate blade cover / blade guard, not: [saw, knife]}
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
    - skating spinner
    - figure skating blade / ice skate blade
    - skate boot cover
    - skating skirt
    - skate lace tightener / lace hook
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
    - kid hooded towel / kid poncho towel
    - swim ring
    - swim ear plug / swimming earplug
    - nose clip
    - kid swim fin / junior swim fin
    - kid rash guard / toddler rash guard
    - kid water shoe / toddler water shoe
    - swim belt / back float
- title: Sailing Weekend @ Wind in the Sails
  context: sailing clothing and sailboat deck hardware
  departments: [outdoors, sports, clothing]
  kinds:
    - sailing glove
    - sailing jacket / foul weather jacket
    - deck shoe / boat shoe
    - {kind: inflatable life jacket / inflatable pfd / life jacket / life vest, not: [dog]}
    - sailing boot / deck boot
    - sailing trouser / sailing pant / sailing bib
    - winch handle
    - snap shackle / halyard shackle / stainless shackle
    - {kind: halyard / sailing rope / double braid line, not: [flagpole, flag]}
    - cam cleat / clam cleat / jam cleat
    - marine binocular
    - sail tie / sail repair tape
    - chartplotter / marine gps
    - floating sunglasses strap / eyewear retainer
    - sailing block / ratchet block / swivel block
    - fairlead
    - tiller extension
    - wind indicator
    - sail cover
    - marine compass / boat compass
    - sailing hat / sailing cap
    - safety tether / sailing harness
    - marine turnbuckle
- title: Building Sandcastles @ Little Diggers by the Sea
  context: beach and sand toys for children
  departments: [toys, outdoors, baby]
  season: summer
  kinds:
    - {kind: sand toy / beach toy / sandbox toy / sand play set / beach set, not: [kinetic, sensory]}
    - sand bucket / beach bucket / beach pail / sand pail
    - sand shovel / beach spade / beach shovel
    - {kind: sand mold / sand mould / sandcastle mold / castle mold, not: [kinetic]}
    - {kind: sand sifter / sand sieve, not: [litter, detecting, reptile]}
    - sand wheel
    - {kind: sand rake, not: [golf, zen]}
    - sand dump truck / beach dump truck
    - mesh beach bag / shell collecting bag
    - toy watering can
    - baby beach tent
    - kid sun hat / toddler sun hat
    - beach ball
    - kid beach chair
    - kid beach towel
    - {kind: toy boat, not: [bath, rc, remote]}
    - kid wheelbarrow / toy wheelbarrow
    - {kind: sand scoop / sand digger, not: [detecting, litter]}
- title: Lifeguard on Duty @ Eyes on the Water
  context: lifeguard uniforms and water rescue equipment
  departments: [sports, outdoors, garden, clothing]
  kinds:
    - rescue tube
    - {kind: ring buoy / life ring / lifebuoy / life preserver ring, not: [decor, decorative]}
    - {kind: lifeguard whistle / pealess whistle / whistle, not: [dog, train, duck, party]}
    - rescue throw bag / rescue throw rope / throw bag / throw rope
    - lifeguard shirt
    - lifeguard swimsuit
    - lifeguard short / lifeguard trunk
    - lifeguard hat / lifeguard visor
    - lifeguard fanny pack / lifeguard hip pack
    - cpr mask / pocket resuscitator
    - first aid kit
    - lifeguard hoodie
    - whistle lanyard
    - {kind: megaphone / bullhorn, not: [cheer]}
    - lifeguard chair
    - lifeguard umbrella
    - spine board / spineboard
    - rescue can / rescue buoy
    - pool safety hook / life hook
    - pool rules sign / lifeguard sign

# Model-written starter scenes: boating, the beach and snow.
- title: Out on the Boat @ Cast Off and Cruise
  context: boating and marine equipment
  departments: [outdoors, sports, automotive]
  kinds:
    - {kind: life jacket / life vest / buoyancy aid, not: [dog]}
    - boat anchor
    - boat fender / boat bumper
    - dock line / mooring rope
    - boat seat
    - boat navigation light / marine navigation light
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
- title: Paddle Day @ Glide Across the Water
  context: kayaking, canoeing and paddleboarding equipment
  departments: [outdoors, sports]
  kinds:
    - {kind: kayak / canoe, not: [toy]}
    - paddle board / paddleboard
    - kayak paddle / canoe paddle / sup paddle
    - {kind: life jacket / life vest / buoyancy aid, not: [dog]}
    - {kind: dry bag / dry sack, not: [diaper]}
    - kayak seat
    - water shoe / aqua shoe
    - paddle leash / sup leash
    - kayak cart / kayak trolley
    - waterproof phone pouch
    - kayak roof rack / kayak carrier
    - kayak anchor
    - sup pump / paddle board pump
    - paddling glove / kayak glove
    - spray skirt / spray deck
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
    - {kind: swimsuit / bikini / bathing suit, not: [underwear, panty, panties, brief, trimmer, wax]}
    - swim trunk / swim short
    - flip flop
    - {kind: sunglasses, not: [cycling, ski, safety]}
    - sun hat / straw hat
    - beach tent / beach shelter
    - beach blanket / beach mat
    - beach cover up / sarong
    - cooler bag / cool bag
    - beach cart / beach wagon
    - beach ball
- title: Surf's Up @ Catch the Next Wave
  context: surfing boards, wetsuits and surf wear
  departments: [sports, outdoors, clothing]
  kinds:
    - {kind: surfboard, not: [decor, sign, shirt]}
    - {kind: wetsuit, not: [diving, triathlon]}
    - {kind: rash guard / rashguard / rash vest, not: [bjj, mma]}
    - board short / boardshort
    - bodyboard / boogie board
    - surf leash / surfboard leash
    - surf wax / surfboard wax
    - surfboard fin
    - surfboard bag
    - surf traction pad / surfboard traction pad
    - surf poncho / changing robe
    - wetsuit boot / surf bootie
    - skimboard
    - surfboard rack
- title: Snorkel and Dive @ Explore Below the Waves
  context: snorkeling and scuba diving equipment
  departments: [sports, outdoors, electronics]
  kinds:
    - snorkel mask / diving mask / dive mask
    - {kind: snorkel / snorkel set, not: [jacket, parka]}
    - diving fin / snorkel fin / scuba fin
    - {kind: wetsuit, not: [triathlon]}
    - snorkel vest / snorkeling vest
    - dive light / diving flashlight / diving torch
    - dive computer
    - {kind: underwater camera, not: [fishing]}
    - diving glove / dive glove
    - dive boot / diving sock
    - dive bag / snorkel bag
    - scuba regulator
    - dive weight / diving weight belt
    - mask defogger / anti fog spray
    - dive flag / surface marker buoy
- title: Summer at the Lake @ Tow, Float and Splash
  context: towed water sports and lake floats
  departments: [sports, outdoors, garden]
  season: summer
  kinds:
    - towable tube
    - water ski
    - wakeboard
    - kneeboard
    - {kind: tube tow rope / water ski rope / wakeboard rope, not: [car, truck]}
    - {kind: life jacket / life vest, not: [dog]}
    - river tube / lake float
    - floating water mat / floating mat
    - inflatable boat / inflatable raft
    - floating cooler
    - water shoe / aqua shoe
    - water hammock
    - inflatable floating island / inflatable dock
- title: Hit the Slopes @ Ski and Ride All Day
  context: skiing and snowboarding equipment and clothing
  departments: [sports, outdoors, clothing]
  season: winter
  kinds:
    - ski goggle / snow goggle / snowboard goggle
    - ski helmet / snowboard helmet / snow helmet
    - ski jacket / snowboard jacket
    - ski pant / snowboard pant / salopette
    - ski glove / snowboard glove / ski mitten
    - {kind: alpine ski / downhill ski / all mountain ski, not: [water]}
    - snowboard
    - ski boot / snowboard boot
    - ski pole
    - ski sock / snowboard sock
    - thermal base layer / thermal underwear
    - balaclava / ski mask
    - {kind: neck warmer / neck gaiter, not: [cooling, fishing, summer]}
    - snowboard binding / ski binding
    - ski bag / snowboard bag / ski boot bag
    - ski wax / snowboard wax
- title: Snow Day @ Sleds, Snowmen and Rosy Cheeks
  context: sleds, snow toys and warm snow clothing
  departments: [outdoors, sports, toys, clothing]
  season: winter
  kinds:
    - {kind: snow sled / sledge / toboggan, not: [hammer, hat, beanie]}
    - snow tube
    - snowball maker
    - {kind: snowman kit, not: [craft, felt, ornament]}
    - snow boot
    - snow pant / snow bib
    - snowsuit
    - snow glove / waterproof mitten
    - winter hat / bobble hat
    - earmuff / ear warmer
    - winter scarf
    - snow brick maker / snow block mold
    - hand warmer
- title: Winter Trekking @ Make the First Tracks
  context: snowshoeing and winter mountaineering equipment
  departments: [outdoors, sports, clothing]
  season: winter
  kinds:
    - snowshoe
    - crampon / ice cleat / traction cleat
    - snow gaiter / leg gaiter
    - trekking pole / snowshoe pole
    - winter hiking boot / mountaineering boot
    - down jacket
    - merino base layer / thermal base layer
    - softshell pant / softshell trouser
    - {kind: wool sock, not: [dress, baby]}
    - balaclava
    - vacuum flask / thermos
    - hand warmer / toe warmer
    - avalanche shovel
    - avalanche beacon / avalanche transceiver
    - glacier glasses / mountaineering sunglasses
- title: At the Ice Rink @ Lace Up and Glide
  context: ice skating and figure skating equipment
  departments: [sports, clothing]
  kinds:
    - {kind: ice skate / figure skate, not: [ornament]}
    - skate guard / skate blade cover
    - skate soaker
    - ice skate bag
    - {kind: skating dress, not: [doll]}
    - skating tights
    - skating glove
    - skate lace
    - skate sharpener
    - skating sock / skate sock
    - figure skating pant / skating legging
    - figure skating jacket
    - skating spinner
- title: Learning to Swim @ Little Splashes, Big Smiles
  context: swimming aids and swimwear for children
  departments: [sports, baby, toys, clothing]
  age: child
  kinds:
    - kid swim vest / toddler swim vest / float suit
    - swim arm band / water wing / arm floatie
    - kid swim goggle / kid swimming goggle
    - kickboard
    - pool noodle / swim noodle
    - swim diaper / swim nappy
    - baby swim float / baby pool float
    - diving toy / dive ring / dive stick
    - {kind: kid swimsuit / toddler swimsuit / girl swimsuit, not: [women, doll]}
    - boy swim trunk / boy swim short
    - kid swim cap
    - kid hooded towel / kid poncho towel
    - swim ring
- title: Sailing Weekend @ Wind in the Sails
  context: sailing clothing and sailboat deck hardware
  departments: [outdoors, sports, clothing]
  kinds:
    - sailing glove
    - sailing jacket / foul weather jacket
    - deck shoe / boat shoe
    - inflatable life jacket / inflatable pfd
    - sailing boot / deck boot
    - sailing trouser / sailing pant / sailing bib
    - winch handle
    - snap shackle
    - {kind: halyard / sailing rope, not: [flagpole, flag]}
    - cam cleat
    - marine binocular
    - sail tie / sail repair tape
    - chartplotter / marine gps
    - floating sunglasses strap / eyewear retainer
- title: Building Sandcastles @ Little Diggers by the Sea
  context: beach and sand toys for children
  departments: [toys, outdoors, baby]
  season: summer
  kinds:
    - {kind: sand toy / beach toy, not: [kinetic, sensory]}
    - sand bucket / beach bucket / beach pail
    - sand shovel / beach spade / beach shovel
    - {kind: sand mold / sand mould / sandcastle mold, not: [kinetic]}
    - sand sifter / sand sieve
    - sand wheel
    - {kind: sand rake, not: [golf, zen]}
    - sand dump truck / beach dump truck
    - mesh beach bag / shell collecting bag
    - toy watering can
    - baby beach tent
    - kid sun hat / toddler sun hat
- title: Lifeguard on Duty @ Eyes on the Water
  context: lifeguard uniforms and water rescue equipment
  departments: [sports, outdoors, garden, clothing]
  kinds:
    - rescue tube
    - ring buoy / life ring / lifebuoy
    - lifeguard whistle / pealess whistle
    - rescue throw bag / rescue throw rope
    - lifeguard shirt
    - lifeguard swimsuit
    - lifeguard short
    - lifeguard hat / lifeguard visor
    - lifeguard fanny pack / lifeguard hip pack
    - cpr mask
    - first aid kit
    - lifeguard hoodie

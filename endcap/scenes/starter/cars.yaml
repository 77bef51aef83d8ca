# Model-written starter scenes: cars and motorcycles.
- title: Weekend Car Wash @ Bring Back the Shine
  context: car washing, waxing and exterior detailing
  departments: [automotive]
  kinds:
    - car wash soap / car shampoo
    - wash mitt / car wash sponge
    - microfiber towel / microfibre cloth / drying towel
    - car wax / spray wax / carnauba wax
    - tire shine / tyre shine / tire dressing
    - wheel cleaner
    - wheel brush / tire brush
    - foam cannon / foam gun
    - clay bar
    - car polish / polishing compound
    - car polisher / car buffer
    - wash bucket / detailing bucket
    - glass cleaner
    - ceramic coating
    - polishing pad / wax applicator
    - bug remover / tar remover
- title: Tidy Car Interior @ That New Car Feeling
  context: car interior cleaning and organizing
  departments: [automotive, household]
  kinds:
    - car vacuum
    - car interior cleaner / dashboard cleaner / car cleaning wipe
    - car air freshener
    - car trash can / car bin
    - trunk organizer / boot organiser
    - detailing brush
    - car leather cleaner / car leather conditioner
    - car upholstery cleaner / car carpet cleaner
    - car cleaning gel
    - car floor mat
    - seat gap filler
    - backseat organizer / car seat organizer
    - windshield cleaning tool / windscreen cleaner tool
    - car duster
    - cargo liner / boot liner
- title: Road Trip @ Miles of Good Times
  context: car travel comfort, charging and navigation
  departments: [automotive, electronics]
  kinds:
    - car phone mount / car phone holder
    - {kind: car charger, not: [battery, ev, electric vehicle]}
    - dash cam / dashcam / dash camera
    - car gps / sat nav / gps navigator
    - car cooler / car fridge / car refrigerator
    - roof box / rooftop cargo carrier / roof bag
    - {kind: car seat cushion, not: [baby, infant]}
    - car neck pillow / headrest pillow
    - car power inverter
    - fm transmitter / bluetooth car adapter
    - car sun shade / car sunshade
    - headrest tablet holder / headrest mount
    - backseat organizer / car seat organizer
    - car air mattress
    - car tray / steering wheel tray
- title: Roadside Emergency @ Ready for a Breakdown
  context: car breakdown and roadside safety equipment
  departments: [automotive]
  kinds:
    - jump starter
    - jumper cable / jump lead / booster cable
    - tire inflator / tyre inflator / portable air compressor
    - warning triangle
    - tire repair kit / tyre repair kit / tire plug kit
    - tow strap / tow rope
    - led road flare / emergency beacon
    - lug wrench / wheel brace
    - scissor jack
    - safety vest / reflective vest
    - first aid kit
    - window breaker / car escape tool / safety hammer
    - roadside emergency kit / breakdown kit
    - tire pressure gauge / tyre pressure gauge
    - tire sealant / tyre sealant
- title: Winter Driving @ Beat the Frost
  context: car snow, ice and cold weather equipment
  departments: [automotive]
  season: winter
  kinds:
    - ice scraper
    - snow brush
    - windshield snow cover / windscreen frost cover
    - snow chain / tire chain
    - car snow shovel / folding shovel
    - heated seat cover / heated seat cushion
    - de icer / deicer
    - winter wiper blade
    - all weather mat / rubber car mat
    - traction mat
    - heated car blanket / 12v blanket
    - winter tire / winter tyre / snow tire
    - jump starter
    - engine block heater
    - heated wheel cover
- title: Driveway Oil Change @ Service It Yourself
  context: engine oil, filters and oil change tools
  departments: [automotive, tools]
  kinds:
    - motor oil / engine oil
    - oil filter
    - oil filter wrench
    - oil drain pan
    - {kind: oil funnel / automotive funnel, not: [kitchen]}
    - {kind: car ramp, not: [dog, pet, toy]}
    - oil drain plug / sump plug
    - drain plug gasket / crush washer
    - oil extractor / fluid extractor
    - jack stand / axle stand
    - shop towel / shop rag
    - nitrile glove
    - oil spill mat / oil absorbent pad
    - oil drain valve
    - wheel chock
- title: The Home Mechanic @ Under the Hood
  context: automotive repair tools and garage equipment
  departments: [automotive, tools]
  kinds:
    - floor jack / trolley jack
    - jack stand / axle stand
    - socket set / mechanic tool set
    - {kind: torque wrench, not: [bike, bicycle]}
    - obd2 scanner / code reader
    - mechanic creeper / creeper seat
    - impact wrench
    - breaker bar
    - underhood light / inspection lamp / work light
    - mechanic glove
    - trim removal tool
    - magnetic parts tray / magnetic tray
    - car battery charger / battery maintainer
    - automotive circuit tester / car battery tester
    - spark plug socket
    - brake caliper tool / brake bleeder
    - combination wrench / ratcheting wrench
- title: Off-Road Adventure @ Where the Pavement Ends
  context: off road recovery and overlanding equipment
  departments: [automotive, outdoors]
  kinds:
    - {kind: winch, not: [boat, hand, sailing]}
    - recovery strap / kinetic rope / snatch strap
    - d ring shackle / soft shackle
    - traction board / recovery board
    - {kind: led light bar, not: [strobe, emergency, tailgate]}
    - off road light / led pod
    - tire deflator / tyre deflator
    - portable air compressor
    - farm jack / off road jack
    - snatch block
    - roof top tent / rooftop tent
    - roof basket
    - all terrain tire / mud terrain tire
    - skid plate
    - cb radio
    - winch rope
- title: Towing and Hauling @ Hitch Up and Go
  context: trailer hitches, towing and cargo control
  departments: [automotive, tools]
  kinds:
    - trailer hitch / tow bar
    - ball mount
    - hitch ball / tow ball
    - ratchet strap / tie down strap
    - hitch pin / hitch lock
    - trailer light
    - trailer wiring harness / trailer adapter
    - trailer jack / jockey wheel
    - towing mirror
    - trailer brake controller
    - trailer safety chain
    - cargo net
    - hitch cargo carrier
    - loading ramp
    - coupler lock
    - bungee cord
- title: Car Audio Upgrade @ Turn Up the Drive
  context: car stereos, speakers and installation parts
  departments: [electronics, automotive]
  kinds:
    - car stereo / car radio / head unit
    - car speaker
    - car subwoofer
    - car amplifier / car amp
    - amp wiring kit / amplifier wiring kit
    - car tweeter
    - subwoofer box / subwoofer enclosure
    - sound deadening mat
    - stereo dash kit / radio installation kit
    - radio wiring harness / stereo wiring harness
    - line output converter
    - speaker wire
    - car audio capacitor
    - car equalizer
    - carplay adapter
- title: Your First Car @ Keys to Freedom
  context: everyday car accessories for new drivers
  departments: [automotive, electronics]
  kinds:
    - student driver magnet / new driver sticker / learner plate
    - {kind: steering wheel cover, not: [golf, truck]}
    - {kind: car seat cover, not: [baby, infant, dog, pet]}
    - car phone mount / car phone holder
    - blind spot mirror
    - car keychain / car keyring
    - car air freshener
    - registration holder / car document holder
    - license plate frame
    - tire pressure gauge / tyre pressure gauge
    - jumper cable / jump lead
    - {kind: car charger, not: [battery, ev, electric vehicle]}
    - windshield sun shade / windscreen sunshade
    - car coaster
    - steering wheel lock
- title: Dent and Scratch Repair @ Make It Look New
  context: auto body repair and touch up paint
  departments: [automotive]
  kinds:
    - touch up paint
    - scratch remover
    - dent puller / dent repair kit
    - body filler
    - headlight restoration kit
    - rubbing compound
    - automotive primer / filler primer
    - clear coat
    - sandpaper / sanding disc
    - sanding block
    - masking tape
    - windshield repair kit / windscreen repair kit
    - rust converter
    - bumper repair kit
    - paint spray gun / hvlp spray gun
- title: Motorcycle Ride @ Suit Up, Roll Out
  context: motorcycle helmets and protective riding clothing
  departments: [automotive, clothing, sports]
  kinds:
    - motorcycle helmet / motorbike helmet
    - {kind: motorcycle jacket / motorbike jacket, not: [faux, cropped]}
    - motorcycle glove / motorbike glove
    - {kind: motorcycle boot / motorcycle shoe, not: [heel, platform]}
    - motorcycle pant / motorcycle jeans / motorcycle trouser
    - motorcycle goggle / motorcycle glasses
    - {kind: balaclava, not: [knit, ski]}
    - motorcycle back protector / motorcycle armor
    - motorcycle vest / biker vest
    - helmet visor / helmet shield
    - motorcycle knee guard / motorcycle knee pad
    - motorcycle backpack
    - motorcycle chaps
    - helmet lock
- title: Motorcycle Touring @ Two Wheels, Far Horizons
  context: motorcycle luggage and long distance comfort
  departments: [automotive, electronics]
  kinds:
    - motorcycle saddlebag / motorcycle saddle bag / motorcycle pannier
    - tank bag
    - motorcycle tail bag / sissy bar bag
    - motorcycle top case / motorcycle top box / motorcycle trunk
    - motorcycle phone mount / motorcycle phone holder
    - motorcycle intercom / helmet headset
    - motorcycle seat cushion / motorcycle seat pad
    - motorcycle rain suit
    - motorcycle windshield / motorcycle windscreen
    - motorcycle usb charger
    - motorcycle luggage rack
    - heated grip
    - motorcycle gps
    - motorcycle backrest
    - disc lock
    - highway peg
- title: The Motorcycle Garage @ Keep It Running Right
  context: motorcycle maintenance tools, stands and service parts
  departments: [automotive, tools]
  kinds:
    - motorcycle stand / paddock stand
    - motorcycle lift / motorcycle jack
    - motorcycle chain lube / chain wax
    - motorcycle chain brush / motorcycle chain cleaner
    - battery maintainer / trickle charger
    - motorcycle oil
    - motorcycle oil filter
    - motorcycle cover / motorbike cover
    - motorcycle brake pad
    - motorcycle chain breaker / motorcycle chain tool
    - motorcycle spark plug
    - motorcycle air filter
    - motorcycle battery
    - tire spoon / motorcycle tire lever
    - motorcycle wheel chock
    - carburetor cleaning tool / carburetor synchronizer
- title: Dirt Bike Weekend @ Kick Up Some Dust
  context: motocross and atv riding protection and clothing
  departments: [automotive, sports]
  not: [toy]
  kinds:
    - motocross helmet / dirt bike helmet
    - motocross goggle / dirt bike goggle
    - motocross boot / dirt bike boot
    - motocross glove / dirt bike glove
    - motocross jersey / dirt bike jersey
    - motocross pant / dirt bike pant
    - motocross chest protector / roost guard
    - motocross knee guard / motocross knee pad
    - motocross neck brace
    - dirt bike stand
    - dirt bike handguard / motocross hand guard
    - dirt bike tire / motocross tyre
    - dirt bike grip / motocross grip
    - motorcycle ramp / atv ramp
    - motorcycle tie down

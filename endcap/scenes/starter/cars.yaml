# Model-written starter scenes: cars and motorcycles.
- title: Weekend Car Wash @ Bring Back the Shine
  context: car washing, waxing and exterior detailing
  departments: [automotive]
  kinds:
    - car wash soap / car shampoo / car wash / wash and wax / car soap
    - wash mitt / car wash sponge / wash sponge / wash pad
    - microfiber towel / microfibre cloth / drying towel / microfiber cloth
    - car wax / spray wax / carnauba wax / paste wax / liquid wax / paint sealant
    - tire shine / tyre shine / tire dressing / tire gel / tire foam
    - wheel cleaner / rim cleaner / tire cleaner
    - wheel brush / tire brush
    - foam cannon / foam gun
    - clay bar
    - car polish / polishing compound
    - car polisher / car buffer / orbital polisher / dual action polisher
    - wash bucket / detailing bucket
    - glass cleaner
    - ceramic coating
    - polishing pad / wax applicator / buffing pad / applicator pad
    - bug remover / tar remover
    - car wash brush
    - detail spray / quick detailer
    - {kind: pressure washer, not: [pump, hose]}
    - chamois
    - car wash kit / detailing kit
    - water blade / car squeegee
    - trim restorer
    - hose nozzle
    - metal polish / chrome polish
    - detailing brush
- title: Tidy Car Interior @ That New Car Feeling
  context: car interior cleaning and organizing
  departments: [automotive, household]
  kinds:
    - car vacuum
    - car interior cleaner / dashboard cleaner / car cleaning wipe / interior cleaner / interior detailer / protectant wipes
    - car air freshener / vent clip freshener
    - car trash can / car bin / car trash bag / car garbage can
    - trunk organizer / boot organiser / cargo organizer
    - detailing brush
    - {kind: leather cleaner / leather conditioner / leather wipes / car leather conditioner, not: [shoe, furniture]}
    - upholstery cleaner / car carpet cleaner
    - car cleaning gel
    - car floor mat / floor liner / all weather mat
    - seat gap filler
    - backseat organizer / car seat organizer / back seat organizer
    - windshield cleaning tool / windscreen cleaner tool
    - car duster
    - cargo liner / boot liner / cargo mat / trunk mat / trunk liner
    - microfiber towel / microfiber cloth
    - console organizer / console tray
    - visor organizer
    - headrest hook
    - car tissue holder
    - car odor eliminator
    - auto glass cleaner
    - cup holder liner / car coaster
    - kick mat
- title: Road Trip @ Miles of Good Times
  context: car travel comfort, charging and navigation
  departments: [automotive, electronics]
  kinds:
    - car phone mount / car phone holder / car mount / vent mount / dashboard mount / windshield mount
    - {kind: car charger, not: [battery, ev, electric vehicle]}
    - dash cam / dashcam / dash camera
    - car gps / sat nav / gps navigator / gps navigation
    - car cooler / car fridge / car refrigerator / 12v cooler / portable refrigerator
    - roof box / rooftop cargo carrier / roof bag / cargo box / roof cargo bag / car top carrier
    - {kind: car seat cushion, not: [baby, infant]}
    - car neck pillow / headrest pillow
    - {kind: power inverter, not: [solar]}
    - fm transmitter / bluetooth car adapter
    - car sun shade / car sunshade / windshield shade / car window shade
    - headrest tablet holder / headrest mount
    - backseat organizer / car seat organizer
    - car air mattress
    - {kind: car tray / steering wheel tray, not: [console]}
    - car cup holder
    - car trash can / car trash bag
    - trunk organizer
    - aux cable
    - portable dvd player / headrest dvd player
    - car lumbar support
    - roadside emergency kit
    - tire inflator
    - seat belt pad
    - travel mug
- title: Roadside Emergency @ Ready for a Breakdown
  context: car breakdown and roadside safety equipment
  departments: [automotive, tools, industrial]
  kinds:
    - jump starter / battery booster / jump pack
    - jumper cable / jump lead / booster cable
    - tire inflator / tyre inflator / portable air compressor
    - warning triangle / safety triangle / emergency triangle / reflective triangle
    - tire repair kit / tyre repair kit / tire plug kit
    - tow strap / tow rope / recovery strap
    - road flare / led flare / emergency beacon
    - lug wrench / wheel brace / tire iron
    - scissor jack / car jack / bottle jack
    - safety vest / reflective vest / high visibility vest
    - first aid kit
    - window breaker / car escape tool / safety hammer
    - roadside emergency kit / breakdown kit / roadside kit / car emergency kit
    - tire gauge / tyre gauge / tyre pressure gauge
    - tire sealant / tyre sealant
    - {kind: flashlight / emergency light, not: [strobe, bar]}
    - emergency blanket
    - gas can / fuel can
    - wheel chock
    - traffic cone / safety cone
    - car fire extinguisher
    - work gloves
    - fuse assortment / fuse kit
    - folding shovel
- title: Winter Driving @ Beat the Frost
  context: car snow, ice and cold weather equipment
  departments: [automotive]
  season: winter
  kinds:
    - ice scraper
    - snow brush / snow broom / snowbrush
    - {kind: windshield snow cover / windscreen frost cover / windshield cover, not: [sun]}
    - {kind: snow chain / tire chain / tire cable / snow sock, not: [mower, tractor, blower]}
    - car snow shovel / folding shovel / snow shovel
    - heated seat cover / heated seat cushion / seat heater / seat warmer
    - de icer / deicer
    - winter wiper blade / wiper blade
    - all weather mat / rubber car mat / floor liner / rubber floor mat
    - traction mat
    - heated car blanket / 12v blanket
    - winter tire / winter tyre / snow tire
    - jump starter
    - block heater / engine heater
    - heated steering wheel cover
    - jumper cable / booster cable
    - washer fluid
    - battery maintainer / trickle charger
    - tow strap / tow rope
    - {kind: car heater / car defroster, not: [core, hose, valve, motor]}
    - anti fog spray
    - emergency blanket
    - remote starter / remote start
    - roadside emergency kit
- title: Driveway Oil Change @ Service It Yourself
  context: engine oil, filters and oil change tools
  departments: [automotive, tools]
  kinds:
    - {kind: motor oil / engine oil / synthetic oil, not: [gear, compressor, fork, chain]}
    - {kind: oil filter, not: [motorcycle, mower]}
    - oil filter wrench / filter wrench / oil filter pliers / oil filter socket
    - {kind: drain pan / oil drain container, not: [washer, heater, transmission]}
    - {kind: oil funnel / automotive funnel / funnel, not: [kitchen]}
    - {kind: car ramp / vehicle ramp / service ramp, not: [dog, pet, toy]}
    - {kind: oil drain plug / sump plug / drain plug, not: [sink, boat, tub, radiator]}
    - drain plug gasket / crush washer
    - oil extractor / fluid extractor / fluid transfer pump
    - jack stand / axle stand
    - shop towel / shop rag
    - nitrile glove / disposable glove
    - oil spill mat / oil absorbent pad
    - oil drain valve
    - wheel chock
    - floor jack / trolley jack
    - oil filler cap / oil cap
    - oil dipstick
    - oil additive / oil treatment / engine flush
    - hand cleaner
    - creeper
    - socket set
    - oil change kit
    - oil change sticker
- title: The Home Mechanic @ Under the Hood
  context: automotive repair tools and garage equipment
  departments: [automotive, tools, industrial]
  kinds:
    - floor jack / trolley jack / hydraulic jack / bottle jack
    - jack stand / axle stand
    - socket set / mechanic tool set / impact socket
    - {kind: torque wrench, not: [bike, bicycle]}
    - {kind: obd2 scanner / code reader / scan tool / diagnostic scanner / obd scanner, not: [barcode]}
    - creeper / creeper seat / mechanic stool
    - impact wrench
    - breaker bar
    - underhood light / inspection lamp / work light
    - mechanic glove
    - trim removal tool
    - {kind: magnetic parts tray / magnetic tray, not: [cosmetic]}
    - car battery charger / battery maintainer / trickle charger
    - automotive circuit tester / car battery tester / test light
    - spark plug socket
    - brake caliper tool / brake bleeder
    - combination wrench / ratcheting wrench / wrench set
    - {kind: ratchet / ratchet handle, not: [strap, tie]}
    - screwdriver set
    - pliers set / locking pliers / hose clamp pliers
    - multimeter
    - pry bar
    - grease gun
    - gear puller / bearing puller / ball joint separator
    - compression tester
    - fender cover / fender protector
    - pickup tool / inspection mirror
- title: Off-Road Adventure @ Where the Pavement Ends
  context: off road recovery and overlanding equipment
  departments: [automotive, outdoors]
  kinds:
    - {kind: winch, not: [boat, hand, sailing]}
    - recovery strap / kinetic rope / snatch strap / tow strap / recovery rope / tree saver strap
    - d ring shackle / soft shackle / bow shackle
    - traction board / recovery board / traction mat
    - {kind: led light bar / light bar, not: [strobe, emergency, tailgate, cabinet, vanity, monitor]}
    - off road light / led pod / led work light / driving light / offroad light
    - tire deflator / tyre deflator
    - portable air compressor / tire inflator
    - farm jack / off road jack
    - snatch block
    - roof top tent / rooftop tent
    - roof basket / cargo basket / roof rack
    - all terrain tire / mud terrain tire
    - skid plate
    - cb radio
    - winch rope / winch cable / winch line
    - jerry can / fuel can
    - tow hook / shackle hitch receiver
    - tire repair kit / tire plug kit
    - lift kit / leveling kit
    - grille guard / bull bar / brush guard
    - fender flare
    - rock light
    - vehicle awning / car awning
    - folding shovel
    - rock slider
- title: Towing and Hauling @ Hitch Up and Go
  context: trailer hitches, towing and cargo control
  departments: [automotive, tools]
  kinds:
    - trailer hitch / tow bar / receiver hitch / hitch receiver
    - ball mount
    - hitch ball / tow ball / trailer ball
    - ratchet strap / tie down strap / ratchet tie down / cargo strap / lashing strap
    - hitch pin / hitch lock / receiver lock
    - trailer light
    - trailer wiring harness / trailer adapter / trailer connector / trailer plug / trailer wiring kit
    - trailer jack / jockey wheel / tongue jack
    - towing mirror / tow mirror
    - brake controller / brake control
    - {kind: safety chain, not: [door]}
    - cargo net
    - hitch cargo carrier / hitch carrier
    - loading ramp
    - coupler lock / trailer lock
    - bungee cord
    - trailer coupler
    - hitch cover
    - weight distribution hitch / sway control
    - wheel chock
    - tow strap
    - trailer tire / trailer wheel
    - tie down anchor
    - hitch adapter / hitch extender
    - trailer winch
    - tarp
- title: Car Audio Upgrade @ Turn Up the Drive
  context: car stereos, speakers and installation parts
  departments: [electronics, automotive]
  kinds:
    - car stereo / car radio / head unit / double din receiver / single din receiver / dash receiver / car receiver
    - car speaker / coaxial speaker / component speaker
    - car subwoofer
    - car amplifier / car amp / monoblock amplifier / mono amplifier
    - amp wiring kit / amplifier wiring kit / amp kit / amplifier installation kit
    - tweeter
    - subwoofer box / subwoofer enclosure / sub box
    - sound deadening mat / sound deadener
    - {kind: dash kit / radio installation kit, not: [trim, wood]}
    - radio wiring harness / stereo wiring harness
    - line output converter
    - speaker wire / speaker cable
    - car audio capacitor
    - car equalizer
    - carplay adapter
    - rca cable
    - speaker adapter / speaker bracket / speaker spacer
    - {kind: antenna adapter, not: [wifi, tv, sma]}
    - fuse holder
    - steering wheel control interface
    - bluetooth car kit / fm transmitter
    - speaker grille
    - ground loop isolator
    - power distribution block
    - trim removal tool
- title: Your First Car @ Keys to Freedom
  context: everyday car accessories for new drivers
  departments: [automotive, electronics]
  kinds:
    - student driver magnet / new driver sticker / learner plate
    - {kind: steering wheel cover, not: [golf, truck]}
    - {kind: seat cover, not: [baby, infant, dog, pet, motorcycle, atv, golf, toilet]}
    - car phone mount / car phone holder / car mount / vent mount
    - blind spot mirror
    - car keychain / car keyring / keychain / key chain
    - car air freshener
    - registration holder / car document holder
    - {kind: license plate frame / license plate holder, not: [motorcycle]}
    - tire gauge / tyre gauge / tyre pressure gauge
    - jumper cable / jump lead / booster cable
    - {kind: car charger, not: [battery, ev, electric vehicle]}
    - windshield sun shade / windscreen sunshade / windshield sunshade / car sunshade
    - car coaster
    - steering wheel lock
    - car floor mat / all weather mat
    - car trash can
    - dash cam / dashcam
    - roadside emergency kit / car emergency kit
    - ice scraper / snow brush
    - key fob cover / key fob case
    - seat belt pad / seat belt cover
    - tire inflator
    - car vacuum
- title: Dent and Scratch Repair @ Make It Look New
  context: auto body repair and touch up paint
  departments: [automotive]
  kinds:
    - touch up paint / paint pen / touchup paint
    - scratch remover / scratch repair / swirl remover
    - dent puller / dent repair kit / dent removal tool / dent repair tool / dent lifter
    - body filler
    - headlight restoration kit / headlight restorer
    - rubbing compound / polishing compound / cutting compound
    - automotive primer / filler primer / etching primer / primer surfacer
    - clear coat / clearcoat
    - sandpaper / sanding disc / sand paper / sanding sheet
    - sanding block
    - masking tape
    - windshield repair kit / windscreen repair kit
    - rust converter / rust remover
    - bumper repair kit
    - paint spray gun / hvlp spray gun
    - body hammer / hammer and dolly
    - filler spreader / putty spreader
    - glazing putty / spot putty
    - tack cloth
    - buffing pad / polishing pad
    - car polisher / orbital polisher
    - masking paper / masking film
    - orbital sander / air sander
    - fiberglass repair kit / fiberglass resin
    - automotive spray paint
- title: Motorcycle Ride @ Suit Up, Roll Out
  context: motorcycle helmets and protective riding clothing
  departments: [automotive, clothing, sports]
  kinds:
    - {kind: motorcycle helmet / motorbike helmet / full face helmet / modular helmet / half helmet / open face helmet, not: [bicycle, mountain, ski, mtb]}
    - {kind: motorcycle jacket / motorbike jacket / armored jacket, not: [faux, cropped]}
    - {kind: motorcycle glove / motorbike glove / gauntlet glove, not: [welding, ski]}
    - {kind: motorcycle boot / motorcycle shoe, not: [heel, platform]}
    - motorcycle pant / motorcycle jeans / motorcycle trouser / motorbike trouser
    - motorcycle goggle / motorcycle glasses / riding glasses / motorcycle sunglasses
    - {kind: balaclava, not: [knit, ski]}
    - motorcycle back protector / motorcycle armor
    - motorcycle vest / biker vest
    - {kind: helmet visor / helmet shield, not: [football, hockey, welding]}
    - motorcycle knee guard / motorcycle knee pad
    - motorcycle backpack
    - motorcycle chaps
    - helmet lock
    - motorcycle rain suit
    - motorcycle intercom / helmet headset
    - neck gaiter / motorcycle face mask
    - helmet liner / skull cap
    - motorcycle ear plug
    - helmet bag
    - motorcycle elbow guard
    - motorcycle suit
- title: Motorcycle Touring @ Two Wheels, Far Horizons
  context: motorcycle luggage and long distance comfort
  departments: [automotive, electronics]
  kinds:
    - {kind: motorcycle saddlebag / motorcycle saddle bag / motorcycle pannier / saddlebag / saddle bag, not: [bicycle, horse]}
    - tank bag
    - motorcycle tail bag / sissy bar bag / tail bag / motorcycle seat bag
    - motorcycle top case / motorcycle top box / motorcycle trunk
    - motorcycle phone mount / motorcycle phone holder
    - motorcycle intercom / helmet headset / motorcycle headset / helmet intercom
    - motorcycle seat cushion / motorcycle seat pad
    - motorcycle rain suit
    - motorcycle windshield / motorcycle windscreen
    - motorcycle usb charger
    - motorcycle luggage rack
    - heated grip / grip heater
    - motorcycle gps
    - motorcycle backrest / rider backrest / passenger backrest / driver backrest
    - disc lock
    - highway peg / highway footpeg
    - motorcycle cover
    - motorcycle cup holder
    - motorcycle cargo net
    - throttle lock / throttle assist
    - {kind: handlebar bag / fork bag / motorcycle tool bag, not: [bicycle]}
    - motorcycle tire repair kit
    - heated jacket liner / heated motorcycle glove
    - handlebar riser
    - motorcycle dry bag
    - sissy bar
- title: The Motorcycle Garage @ Keep It Running Right
  context: motorcycle maintenance tools, stands and service parts
  departments: [automotive, tools]
  kinds:
    - motorcycle stand / paddock stand / swingarm stand
    - motorcycle lift / motorcycle jack
    - {kind: motorcycle chain lube / chain wax / chain lube / chain lubricant, not: [bicycle, chainsaw]}
    - motorcycle chain brush / motorcycle chain cleaner / chain cleaner / chain brush
    - battery maintainer / trickle charger / float charger
    - motorcycle oil
    - motorcycle oil filter
    - motorcycle cover / motorbike cover
    - motorcycle brake pad
    - {kind: motorcycle chain breaker / motorcycle chain tool / chain breaker, not: [bicycle]}
    - motorcycle spark plug
    - motorcycle air filter
    - motorcycle battery / powersport battery
    - tire spoon / motorcycle tire lever / bead breaker
    - motorcycle wheel chock
    - carburetor cleaning tool / carburetor synchronizer
    - motorcycle chain / o ring chain
    - {kind: motorcycle sprocket / rear sprocket / front sprocket, not: [bicycle]}
    - fork oil
    - fork seal
    - brake fluid
    - fuel stabilizer
    - tire gauge / tire pressure gauge
    - torque wrench
    - {kind: clutch cable / throttle cable, not: [mower, car]}
    - {kind: carburetor rebuild kit / carb repair kit, not: [mower, chainsaw, trimmer]}
- title: Dirt Bike Weekend @ Kick Up Some Dust
  context: motocross and atv riding protection and clothing
  departments: [automotive, sports]
  not: [toy]
  kinds:
    - motocross helmet / dirt bike helmet / off road helmet / mx helmet / atv helmet
    - motocross goggle / dirt bike goggle / mx goggle / atv goggle / off road goggle
    - motocross boot / dirt bike boot / mx boot / off road boot
    - motocross glove / dirt bike glove / mx glove / atv glove
    - motocross jersey / dirt bike jersey / mx jersey
    - motocross pant / dirt bike pant / mx pant
    - motocross chest protector / roost guard / roost deflector / motorcycle body armor
    - motocross knee guard / motocross knee pad
    - motocross neck brace
    - dirt bike stand
    - {kind: dirt bike handguard / motocross hand guard / handguard / hand guard, not: [rifle, rail]}
    - dirt bike tire / motocross tyre
    - dirt bike grip / motocross grip / mx grip / atv grip
    - motorcycle ramp / atv ramp / loading ramp
    - motorcycle tie down / tie down strap
    - {kind: goggle lens / tear off, not: [ski, snow, swim]}
    - motocross elbow guard
    - hydration pack
    - motocross sock / mx sock
    - kidney belt
    - dirt bike foot peg
    - dirt bike air filter
    - dirt bike graphics
    - gas can / utility jug

# Model-written starter scenes: cars and motorcycles.
- title: Weekend Car Wash @ Bring Back the Shine
  context: car washing, waxing and exterior detailing
  departments: [automotive]
  kinds:
    - car wash soap / car shampoo / car wash / wash and wax / car soap
    - {kind: wash mitt / car wash sponge / wash sponge / wash pad, not: [bath, body, dish, exfoliating]}
    - {kind: microfiber towel / microfibre cloth / drying towel / microfiber cloth, not: [hair, beach, bath, dish, eyeglass, lens, golf, yoga]}
    - {kind: car wax / spray wax / carnauba wax / paste wax / liquid wax / paint sealant, not: [furniture, floor, ski, candle, depilatory]}
    - tire shine / tyre shine / tire dressing / tire gel / tire foam
    - wheel cleaner / rim cleaner / tire cleaner
    - {kind: wheel brush / tire brush, not: [wire, grinder, abrasive, crimped, vacuum]}
    - {kind: foam cannon / foam gun, not: [insulation, caulking, polyurethane, dart, party]}
    - clay bar
    - {kind: car polish / polishing compound, not: [jewelry, jeweler, rouge, nail]}
    - car polisher / car buffer / orbital polisher / dual action polisher
    - wash bucket / detailing bucket
    - {kind: glass cleaner, not: [eyeglass, lens, cooktop, fireplace, aquarium, magnetic]}
    - {kind: ceramic coating, not: [pan, cookware, hair, exhaust, header]}
    - {kind: polishing pad / wax applicator / buffing pad / applicator pad, not: [diamond, granite, concrete, floor, jewelry, nail]}
    - bug remover / tar remover
    - car wash brush
    - detail spray / quick detailer
    - {kind: pressure washer, not: [pump, hose, fitting, surface cleaner]}
    - {kind: chamois, not: [cream, cycling, shirt, drawing]}
    - car wash kit / detailing kit
    - {kind: water blade / car squeegee, not: [vinyl wrap, tint, shower]}
    - trim restorer
    - {kind: hose nozzle, not: [fire, fuel, vacuum, coolant, air]}
    - {kind: metal polish / chrome polish, not: [silverware, jewelry, nail, instrument]}
    - {kind: detailing brush, not: [artist, miniature, nail, makeup, paint brush]}
- title: Tidy Car Interior @ That New Car Feeling
  context: car interior cleaning and organizing
  departments: [automotive, household]
  kinds:
    - {kind: car vacuum, not: [pump, gauge, brake, line, bleeder]}
    - car interior cleaner / dashboard cleaner / car cleaning wipe / interior cleaner / interior detailer / protectant wipes
    - car air freshener / vent clip freshener
    - car trash can / car bin / car trash bag / car garbage can
    - trunk organizer / boot organiser / cargo organizer
    - {kind: detailing brush, not: [wheel, tire, artist, nail, makeup]}
    - {kind: leather cleaner / leather conditioner / leather wipes / car leather conditioner, not: [shoe, furniture, boot, saddle, handbag, baseball]}
    - {kind: upholstery cleaner / car carpet cleaner, not: [machine, upright, extractor wand]}
    - car cleaning gel
    - {kind: car floor mat / floor liner / all weather mat, not: [door mat, doormat, garage, drawer, play]}
    - seat gap filler
    - backseat organizer / car seat organizer / back seat organizer
    - windshield cleaning tool / windscreen cleaner tool
    - car duster
    - cargo liner / boot liner / cargo mat / trunk mat / trunk liner
    - {kind: microfiber towel / microfiber cloth, not: [hair, beach, bath, dish, eyeglass, lens, golf, drying]}
    - {kind: console organizer / console tray, not: [gaming, boat, sofa, ps5, xbox]}
    - visor organizer
    - headrest hook
    - car tissue holder
    - car odor eliminator
    - auto glass cleaner
    - cup holder liner / car coaster
    - {kind: kick mat, not: [piano, martial]}
- title: Road Trip @ Miles of Good Times
  context: car travel comfort, charging and navigation
  departments: [automotive, electronics]
  kinds:
    - {kind: car phone mount / car phone holder / vent phone mount / dashboard phone mount / windshield phone mount, not: [radar]}
    - {kind: car charger, not: [battery, ev, electric vehicle, laptop, replacement, radar, two way radio]}
    - dash cam / dashcam / dash camera
    - {kind: car gps / sat nav / gps navigator / gps navigation, not: [tracker, antenna, marine, handheld, golf]}
    - {kind: car cooler / car fridge / car refrigerator / 12v cooler / portable refrigerator, not: [oil, transmission, intercooler, insulin]}
    - {kind: roof box / rooftop cargo carrier / roof bag / cargo box / roof cargo bag / car top carrier, not: [atv, utv, hitch]}
    - {kind: car seat cushion, not: [baby, infant]}
    - car neck pillow / headrest pillow
    - {kind: power inverter, not: [solar, grid, split phase, 24v, 48v]}
    - fm transmitter / bluetooth car adapter
    - car sun shade / car sunshade / windshield shade / car window shade
    - headrest tablet holder / headrest mount
    - backseat organizer / car seat organizer
    - car air mattress
    - {kind: car tray / steering wheel tray, not: [console, battery, drip, oil, magnetic, paint, ash]}
    - {kind: car cup holder, not: [replacement, boat, stroller, recessed]}
    - car trash can / car trash bag
    - trunk organizer
    - {kind: aux cable, not: [xlr, guitar, replacement]}
    - portable dvd player / headrest dvd player
    - car lumbar support
    - roadside emergency kit
    - {kind: tire inflator, not: [co2, chuck, bike pump]}
    - seat belt pad
    - travel mug
- title: Roadside Emergency @ Ready for a Breakdown
  context: car breakdown and roadside safety equipment
  departments: [automotive, tools, industrial]
  kinds:
    - jump starter / battery booster / jump pack
    - {kind: jumper cable / jump lead / booster cable, not: [breadboard, arduino, dupont, coaxial, fiber, pigtail, antenna]}
    - {kind: tire inflator / tyre inflator / portable air compressor, not: [co2, chuck, airbrush, pancake]}
    - warning triangle / safety triangle / emergency triangle / reflective triangle
    - {kind: tire repair kit / tyre repair kit / tire plug kit, not: [bicycle, inner tube]}
    - {kind: tow strap / tow rope / recovery strap, not: [tube, ski, boat, wakeboard]}
    - road flare / led flare / emergency beacon
    - lug wrench / wheel brace / tire iron
    - scissor jack / car jack / bottle jack
    - {kind: safety vest / reflective vest / high visibility vest, not: [running, surveyor, security, police]}
    - {kind: first aid kit, not: [cabinet, refill, osha, wall]}
    - window breaker / car escape tool / safety hammer
    - roadside emergency kit / breakdown kit / roadside kit / car emergency kit
    - {kind: tire gauge / tyre gauge / tyre pressure gauge, not: [presta, tread]}
    - {kind: tire sealant / tyre sealant, not: [bicycle, mower, presta]}
    - {kind: flashlight / emergency light, not: [strobe, bar, weapon, uv, diving, exit, rifle, hunting]}
    - emergency blanket
    - gas can / fuel can
    - {kind: wheel chock, not: [motorcycle, stabilizer, tandem]}
    - {kind: traffic cone / safety cone, not: [soccer, agility, training, mini]}
    - car fire extinguisher
    - {kind: work gloves, not: [welding, chemical, disposable, gardening]}
    - {kind: car fuse assortment / blade fuse kit / automotive fuse kit, not: [glass]}
    - folding shovel
- title: Winter Driving @ Beat the Frost
  context: car snow, ice and cold weather equipment
  departments: [automotive]
  season: winter
  kinds:
    - {kind: ice scraper, not: [freezer, shaver, cream]}
    - {kind: snow brush / snow broom / snowbrush, not: [roof rake]}
    - {kind: windshield snow cover / windscreen frost cover / windshield cover, not: [sun, cowl, wiper arm, motorcycle]}
    - {kind: snow chain / tire chain / tire cable / snow sock, not: [mower, tractor, blower, snowblower, atv, forklift]}
    - car snow shovel / folding snow shovel / collapsible snow shovel / emergency snow shovel
    - {kind: heated seat cover / heated seat cushion / seat heater / seat warmer, not: [stadium, office, toilet, switch, element]}
    - {kind: de icer / deicer, not: [pond, tank, birdbath, bath, roof, bucket, dock]}
    - winter wiper blade / snow wiper blade / ice wiper blade
    - {kind: all weather mat / rubber car mat / floor liner / rubber floor mat, not: [gym, doormat, garage, kitchen, fatigue]}
    - {kind: traction mat, not: [surfboard, boat, bath, stair, deck]}
    - heated car blanket / 12v blanket
    - winter tire / winter tyre / snow tire
    - jump starter
    - block heater / engine heater
    - heated steering wheel cover
    - {kind: jumper cable / booster cable, not: [breadboard, arduino, dupont, coaxial, fiber, pigtail]}
    - {kind: washer fluid, not: [reservoir, pump, cap, nozzle, parts washer]}
    - battery maintainer / trickle charger
    - {kind: tow strap / tow rope, not: [tube, ski, boat, wakeboard]}
    - {kind: car heater / car defroster, not: [core, hose, valve, motor, blower, resistor, control, actuator]}
    - {kind: anti fog spray, not: [goggle, eyeglass, mask, swim]}
    - emergency blanket
    - {kind: remote starter / remote start, not: [generator, solenoid, switch]}
    - roadside emergency kit
- title: Driveway Oil Change @ Service It Yourself
  context: engine oil, filters and oil change tools
  departments: [automotive, tools]
  kinds:
    - {kind: motor oil / engine oil / synthetic oil, not: [gear, compressor, fork, chain, mower, 2 cycle, 2 stroke, marine, outboard, pump]}
    - {kind: oil filter, not: [motorcycle, mower, fryer, cooking, hydraulic, tractor, generator, housing, outboard]}
    - {kind: oil filter wrench / filter wrench / oil filter pliers / oil filter socket, not: [water, reverse osmosis, camera, lens]}
    - {kind: drain pan / oil drain container, not: [washer, heater, transmission, condensate, conditioner, refrigerator, washing machine, shower]}
    - {kind: oil funnel / automotive funnel / funnel, not: [kitchen, lab, canning, perfume, essential, powder, flask, beer, buchner]}
    - {kind: car ramp / vehicle ramp / service ramp, not: [dog, pet, toy]}
    - {kind: oil drain plug / sump plug / drain plug, not: [sink, boat, tub, radiator, cooler, kayak, pool, bathtub, differential, transmission]}
    - {kind: drain plug gasket / crush washer, not: [muzzle, rifle, brake, banjo]}
    - {kind: oil extractor / fluid extractor / fluid transfer pump, not: [press, essential, seed, blackhead]}
    - jack stand / axle stand
    - shop towel / shop rag
    - {kind: nitrile glove / disposable glove, not: [food, vinyl, sterile]}
    - oil spill mat / oil absorbent pad
    - oil drain valve
    - wheel chock
    - floor jack / trolley jack
    - {kind: oil filler cap / oil cap, not: [chainsaw, mower, compressor, bottle]}
    - {kind: oil dipstick, not: [transmission, mower, generator]}
    - {kind: oil additive / oil treatment / engine flush, not: [hair, scalp, skin, cuticle, heating, wood]}
    - hand cleaner
    - mechanic creeper / automotive creeper / rolling creeper / garage creeper
    - {kind: socket set, not: [lamp, bulb, screwdriver bit]}
    - oil change kit
    - oil change sticker
- title: The Home Mechanic @ Under the Hood
  context: automotive repair tools and garage equipment
  departments: [automotive, tools, industrial]
  kinds:
    - {kind: floor jack / trolley jack / hydraulic jack / bottle jack, not: [post, pallet, basement]}
    - jack stand / axle stand
    - socket set / mechanic tool set / impact socket
    - {kind: torque wrench, not: [bike, bicycle, gunsmith, scope, hvac, plumber]}
    - {kind: obd2 scanner / code reader / scan tool / diagnostic scanner / obd scanner, not: [barcode]}
    - mechanic creeper / automotive creeper / creeper seat / mechanic stool
    - impact wrench
    - breaker bar
    - {kind: underhood light / inspection lamp / work light, not: [sewing, tripod, tractor, pod, light bar, string]}
    - mechanic glove
    - {kind: trim removal tool, not: [baseboard, flooring]}
    - {kind: magnetic parts tray / magnetic tray, not: [cosmetic]}
    - car battery charger / battery maintainer / trickle charger
    - automotive circuit tester / car battery tester / test light
    - spark plug socket
    - brake caliper tool / brake bleeder
    - {kind: combination wrench / ratcheting wrench / wrench set, not: [pipe, basin, faucet, bicycle, hex key]}
    - {kind: ratchet / ratchet handle, not: [strap, tie, belt, pruner, cutter, crimper, hanger, buckle]}
    - {kind: screwdriver set, not: [precision, eyeglass, phone, jeweler, gunsmith]}
    - {kind: pliers set / locking pliers / hose clamp pliers, not: [jewelry, beading, fishing, craft]}
    - multimeter
    - {kind: pry bar, not: [nail, demolition, wrecking, keychain, molding]}
    - grease gun
    - {kind: gear puller / bearing puller / ball joint separator, not: [bicycle, rc, faucet]}
    - compression tester
    - fender cover / fender protector
    - {kind: pickup tool / inspection mirror, not: [dental, rhinestone, grabber reacher, trash, vacuum]}
- title: Off-Road Adventure @ Where the Pavement Ends
  context: off road recovery and overlanding equipment
  departments: [automotive, outdoors]
  kinds:
    - {kind: winch, not: [boat, hand, sailing, trailer, hoist, pool, lifting, rc]}
    - recovery strap / kinetic rope / snatch strap / tow strap / recovery rope / tree saver strap
    - {kind: d ring shackle / soft shackle / bow shackle, not: [paracord, bracelet, keychain, sailing]}
    - {kind: traction board / recovery board / traction mat, not: [surfboard, boat, bath, stair, cervical]}
    - {kind: led light bar / light bar, not: [strobe, emergency, tailgate, cabinet, vanity, monitor, closet, grow, aquarium, stage, dj, tv, motion]}
    - {kind: off road light / led pod / led work light / driving light / offroad light, not: [rechargeable, tripod, magnetic, bicycle, corded]}
    - tire deflator / tyre deflator
    - {kind: portable air compressor / tire inflator, not: [airbrush, pancake, co2, nailer]}
    - farm jack / off road jack
    - snatch block
    - roof top tent / rooftop tent
    - roof basket / cargo basket / roof rack
    - {kind: all terrain tire / mud terrain tire, not: [mower, scooter, wagon, rc]}
    - {kind: skid plate, not: [snowblower, blower, mower, skateboard, rc]}
    - cb radio
    - winch rope / winch cable / winch line
    - jerry can / fuel can
    - tow hook / shackle hitch receiver
    - tire repair kit / tire plug kit
    - {kind: lift kit / leveling kit, not: [golf, tile, bed, toilet, lash, hatch]}
    - grille guard / bull bar / brush guard
    - fender flare
    - {kind: rock light, not: [garden, solar, landscape, salt]}
    - vehicle awning / car awning
    - folding shovel
    - rock slider
- title: Towing and Hauling @ Hitch Up and Go
  context: trailer hitches, towing and cargo control
  departments: [automotive, tools]
  kinds:
    - {kind: trailer hitch / tow bar / receiver hitch / hitch receiver, not: [bicycle, mower]}
    - {kind: ball mount, not: [camera, phone, tripod, gps, tablet]}
    - hitch ball / tow ball / trailer ball
    - {kind: ratchet strap / tie down strap / ratchet tie down / cargo strap / lashing strap, not: [slackline, snowboard, luggage, battery]}
    - hitch pin / hitch lock / receiver lock
    - trailer light
    - {kind: trailer wiring harness / trailer adapter / trailer connector / trailer plug / trailer wiring kit, not: [bicycle, sewer, propane]}
    - trailer jack / jockey wheel / tongue jack
    - towing mirror / tow mirror
    - {kind: brake controller / brake control, not: [abs, bicycle, scooter, ebike]}
    - {kind: trailer safety chain / towing safety chain, not: [door]}
    - {kind: cargo net, not: [climbing, playground, motorcycle, bicycle, trunk, envelope]}
    - hitch cargo carrier / hitch carrier
    - {kind: loading ramp, not: [wheelchair, threshold, shed]}
    - coupler lock / trailer lock
    - {kind: bungee cord, not: [chair, kayak, trampoline, fitness, dock]}
    - trailer coupler
    - hitch cover
    - weight distribution hitch / sway control
    - wheel chock
    - {kind: tow strap, not: [tube, ski, wakeboard]}
    - trailer tire / trailer wheel
    - {kind: tie down anchor, not: [trampoline, ground, tent, kayak, shed]}
    - hitch adapter / hitch extender
    - trailer winch
    - {kind: tarp, not: [camping, hammock, shade]}
- title: Car Audio Upgrade @ Turn Up the Drive
  context: car stereos, speakers and installation parts
  departments: [electronics, automotive]
  kinds:
    - {kind: car stereo / car radio / head unit / double din receiver / single din receiver / dash receiver / car receiver, not: [cb, ham, two way, antenna]}
    - car speaker / coaxial speaker / component speaker
    - car subwoofer
    - car amplifier / car amp / monoblock amplifier / mono amplifier
    - amp wiring kit / amplifier wiring kit / amp kit / amplifier installation kit
    - {kind: tweeter, not: [pa, dj, home theater, guitar]}
    - {kind: subwoofer box / subwoofer enclosure / sub box, not: [home theater, pa, dj]}
    - sound deadening mat / sound deadener
    - {kind: dash kit / radio installation kit, not: [trim, wood]}
    - radio wiring harness / stereo wiring harness
    - line output converter
    - {kind: speaker wire / speaker cable, not: [in wall, speakon, xlr, guitar, burial]}
    - car audio capacitor
    - car equalizer
    - carplay adapter
    - {kind: rca cable, not: [video, composite, component, hdmi, turntable, xlr]}
    - {kind: speaker adapter / speaker bracket / speaker spacer, not: [wall, ceiling, pole, soundbar, power, tripod, bookshelf]}
    - {kind: antenna adapter, not: [wifi, tv, sma, ham, bnc, uhf, cb, cellular, router]}
    - {kind: fuse holder, not: [panel mount, pcb, din rail, solar, 5x20mm]}
    - steering wheel control interface
    - bluetooth car kit / fm transmitter
    - {kind: speaker grille, not: [ceiling, guitar, cabinet, cloth]}
    - ground loop isolator
    - {kind: power distribution block, not: [din rail, drone, 600v]}
    - {kind: trim removal tool, not: [baseboard, flooring]}
- title: Your First Car @ Keys to Freedom
  context: everyday car accessories for new drivers
  departments: [automotive, electronics]
  kinds:
    - student driver magnet / new driver sticker / learner plate
    - {kind: steering wheel cover, not: [golf, truck, boat, tractor, semi, gaming]}
    - {kind: car seat cover / front seat cover / automotive seat cover, not: [baby, infant, dog, pet, motorcycle, atv, golf, toilet]}
    - car phone mount / car phone holder / vent phone mount
    - blind spot mirror
    - car keychain / car keyring / car key chain / new driver keychain
    - car air freshener
    - {kind: registration holder / car document holder, not: [boat, trailer]}
    - {kind: license plate frame / license plate holder, not: [motorcycle]}
    - {kind: tire gauge / tyre gauge / tyre pressure gauge, not: [presta]}
    - {kind: jumper cable / jump lead / booster cable, not: [breadboard, arduino, dupont, coaxial, fiber, pigtail]}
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
    - {kind: tire inflator, not: [co2, chuck]}
    - {kind: car vacuum, not: [pump, gauge, brake, line]}
- title: Dent and Scratch Repair @ Make It Look New
  context: auto body repair and touch up paint
  departments: [automotive]
  kinds:
    - {kind: touch up paint / touchup paint / car paint pen / automotive paint pen, not: [appliance, wall, furniture, porcelain, cabinet, tub]}
    - {kind: scratch remover / scratch repair / swirl remover, not: [wood, furniture, floor, eyeglass, watch, disc, leather]}
    - dent puller / dent repair kit / dent removal tool / dent repair tool / dent lifter
    - body filler
    - headlight restoration kit / headlight restorer
    - {kind: rubbing compound / polishing compound / cutting compound, not: [jewelry, jeweler, rouge, strop]}
    - automotive primer / filler primer / etching primer / primer surfacer
    - {kind: clear coat / clearcoat, not: [nail, wood, floor, epoxy, countertop]}
    - {kind: sandpaper / sanding disc / sand paper / sanding sheet, not: [drywall, floor, woodworking, nail, pedicure]}
    - {kind: sanding block, not: [drywall, nail]}
    - {kind: masking tape, not: [washi, decorative, craft, colored, drafting]}
    - windshield repair kit / windscreen repair kit
    - rust converter / rust remover
    - bumper repair kit
    - {kind: paint spray gun / hvlp spray gun, not: [airless, house, fence, wall, texture]}
    - body hammer / hammer and dolly
    - filler spreader / putty spreader
    - glazing putty / spot putty
    - tack cloth
    - {kind: buffing pad / polishing pad, not: [diamond, granite, concrete, floor, nail]}
    - car polisher / orbital polisher
    - {kind: masking paper / masking film, not: [frisket, watercolor, carpet, transfer]}
    - {kind: orbital sander / air sander, not: [drywall, floor, woodworking]}
    - {kind: fiberglass repair kit / fiberglass resin, not: [tub, shower, surfboard, pool, pipe]}
    - automotive spray paint
- title: Motorcycle Ride @ Suit Up, Roll Out
  context: motorcycle helmets and protective riding clothing
  departments: [automotive, clothing, sports]
  kinds:
    - {kind: motorcycle helmet / motorbike helmet / full face helmet / modular helmet / half helmet / open face helmet, not: [bicycle, mountain, ski, mtb, bmx, airsoft, paintball, skateboard]}
    - {kind: motorcycle jacket / motorbike jacket / armored jacket, not: [faux, cropped]}
    - {kind: motorcycle glove / motorbike glove / gauntlet glove, not: [welding, ski, costume, medieval, gardening, cosplay]}
    - {kind: motorcycle boot / motorcycle shoe, not: [heel, platform]}
    - motorcycle pant / motorcycle jeans / motorcycle trouser / motorbike trouser
    - {kind: motorcycle goggle / motorcycle glasses / riding glasses / motorcycle sunglasses, not: [cycling glasses, steampunk]}
    - {kind: balaclava, not: [knit, ski]}
    - motorcycle back protector / motorcycle armor
    - motorcycle vest / biker vest
    - {kind: helmet visor / helmet shield, not: [football, hockey, welding, hard hat, airsoft, chainsaw, bicycle]}
    - motorcycle knee guard / motorcycle knee pad
    - motorcycle backpack
    - motorcycle chaps
    - {kind: helmet lock, not: [bicycle lock]}
    - motorcycle rain suit
    - motorcycle intercom / helmet headset
    - neck gaiter / motorcycle face mask
    - {kind: helmet liner / skull cap, not: [hard hat, welding, surgical, knit, football, kufi]}
    - motorcycle ear plug
    - {kind: helmet bag, not: [equestrian, baseball, welding, ski, football]}
    - motorcycle elbow guard
    - motorcycle suit
- title: Motorcycle Touring @ Two Wheels, Far Horizons
  context: motorcycle luggage and long distance comfort
  departments: [automotive, electronics]
  kinds:
    - {kind: motorcycle saddlebag / motorcycle saddle bag / motorcycle pannier / saddlebag / saddle bag, not: [bicycle, horse, crossbody, purse, handbag, cycling, mtb]}
    - {kind: tank bag, not: [scuba, oxygen, propane, aquarium, toilet]}
    - {kind: motorcycle tail bag / sissy bar bag / tail bag / motorcycle seat bag, not: [bicycle, cycling]}
    - motorcycle top case / motorcycle top box / motorcycle trunk
    - motorcycle phone mount / motorcycle phone holder
    - motorcycle intercom / helmet headset / motorcycle headset / helmet intercom
    - motorcycle seat cushion / motorcycle seat pad
    - motorcycle rain suit
    - motorcycle windshield / motorcycle windscreen
    - motorcycle usb charger
    - motorcycle luggage rack
    - {kind: heated grip / grip heater, not: [snowmobile, snowblower]}
    - motorcycle gps
    - motorcycle backrest / rider backrest / passenger backrest / driver backrest
    - {kind: disc lock, not: [padlock, storage unit]}
    - highway peg / highway footpeg
    - motorcycle cover
    - motorcycle cup holder
    - motorcycle cargo net
    - {kind: throttle lock / throttle assist, not: [chainsaw, trimmer]}
    - {kind: handlebar bag / fork bag / motorcycle tool bag, not: [bicycle, cycling, scooter, stroller, mtb]}
    - motorcycle tire repair kit
    - heated jacket liner / heated motorcycle glove
    - {kind: handlebar riser, not: [bicycle, mtb, stem, snowmobile]}
    - motorcycle dry bag
    - sissy bar
- title: The Motorcycle Garage @ Keep It Running Right
  context: motorcycle maintenance tools, stands and service parts
  departments: [automotive, tools]
  kinds:
    - {kind: motorcycle stand / paddock stand / swingarm stand, not: [phone, helmet, model]}
    - motorcycle lift / motorcycle jack
    - {kind: motorcycle chain lube / chain wax / chain lube / chain lubricant, not: [bicycle, chainsaw]}
    - {kind: motorcycle chain brush / motorcycle chain cleaner / chain cleaner / chain brush, not: [bicycle, jewelry, mtb]}
    - battery maintainer / trickle charger / float charger
    - motorcycle oil
    - motorcycle oil filter
    - motorcycle cover / motorbike cover
    - motorcycle brake pad
    - {kind: motorcycle chain breaker / motorcycle chain tool / chain breaker, not: [bicycle, chainsaw, mtb]}
    - motorcycle spark plug
    - motorcycle air filter
    - motorcycle battery / powersport battery
    - tire spoon / motorcycle tire lever / bead breaker
    - motorcycle wheel chock
    - carburetor cleaning tool / carburetor synchronizer
    - {kind: motorcycle chain / o ring chain, not: [wallet, necklace, bracelet, lock, keychain]}
    - {kind: motorcycle sprocket / rear sprocket / front sprocket, not: [bicycle, chainsaw, kart, mtb]}
    - {kind: fork oil, not: [bicycle, mtb]}
    - {kind: fork seal, not: [bicycle, mtb]}
    - {kind: brake fluid, not: [bicycle, mineral, reservoir, tester]}
    - fuel stabilizer
    - {kind: tire gauge / tire pressure gauge, not: [presta, tread]}
    - {kind: torque wrench, not: [bicycle, gunsmith, scope, hvac]}
    - {kind: motorcycle clutch cable / motorcycle throttle cable, not: [mower, car]}
    - {kind: motorcycle carburetor rebuild kit / motorcycle carb repair kit, not: [mower, chainsaw, trimmer]}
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
    - {kind: dirt bike handguard / motocross hand guard / atv handguard / motorcycle handguard, not: [rifle, rail]}
    - dirt bike tire / motocross tyre
    - dirt bike grip / motocross grip / mx grip / atv grip
    - {kind: motorcycle ramp / atv ramp / loading ramp, not: [wheelchair, shed, mower, threshold]}
    - {kind: motorcycle tie down / tie down strap, not: [kayak, boat, surfboard, car hauler, e track]}
    - {kind: motocross goggle lens / mx goggle lens / goggle tear off, not: [ski, snow, swim]}
    - motocross elbow guard
    - {kind: hydration pack, not: [running, rave, electrolyte]}
    - motocross sock / mx sock
    - kidney belt
    - dirt bike foot peg
    - dirt bike air filter
    - dirt bike graphics
    - {kind: gas can / utility jug, not: [butane, camping]}

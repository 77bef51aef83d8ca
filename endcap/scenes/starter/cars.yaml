# Model-written starter scenes: cars and motorcycles.
- title: Weekend Car Wash @ Bring Back the Shine
  context: car washing, waxing and exterior detailing
  departments: [automotive]
  kinds:
    - car wash soap / car shampoo / car wash / wash and wax / car soap
    - {kind: wash mitt / car wash sponge / wash sponge / wash pad, not: [bath, body, dish, exfoliating]}
    - {kind: microfiber towel / microfibre cloth / drying towel / microfiber cloth, doubt: 1, not: [hair, beach, bath, dish, eyeglass, lens, golf, yoga]}
    - {kind: car wax / spray wax / carnauba wax / paste wax / liquid wax / paint sealant, not: [furniture, floor, ski, candle, depilatory]}
    - tire shine / tyre shine / tire dressing / tire gel / tire foam
    - wheel cleaner / rim cleaner / tire cleaner
    - {kind: wheel brush / tire brush, not: [wire, grinder, abrasive, crimped, vacuum]}
    - {kind: foam cannon / foam gun, not: [insulation, caulking, polyurethane, dart, party]}
    - clay bar
    - {kind: car polish / polishing compound, doubt: 1, not: [jewelry, jeweler, rouge, nail]}
    - {kind: car polisher / car buffer / orbital polisher / dual action polisher, doubt: 1}
    - wash bucket / detailing bucket
    - {kind: glass cleaner, doubt: 2, not: [eyeglass, lens, cooktop, fireplace, aquarium, magnetic]}
    - {kind: ceramic coating, doubt: 1, not: [pan, cookware, hair, exhaust, header]}
    - {kind: polishing pad / wax applicator / buffing pad / applicator pad, doubt: 2, not: [diamond, granite, concrete, floor, jewelry, nail]}
    - bug remover / tar remover
    - car wash brush
    - detail spray / quick detailer
    - {kind: pressure washer, doubt: 3, not: [pump, hose, fitting, surface cleaner]}
    - {kind: chamois, doubt: 1, not: [cream, cycling, shirt, drawing]}
    - car wash kit / detailing kit
    - {kind: water blade / car squeegee, doubt: 1, not: [vinyl wrap, tint, shower]}
    - trim restorer
    - {kind: hose nozzle, doubt: 3, not: [fire, fuel, vacuum, coolant, air]}
    - {kind: metal polish / chrome polish, doubt: 1, not: [silverware, jewelry, nail, instrument]}
    - {kind: detailing brush, doubt: 1, not: [artist, miniature, nail, makeup, paint brush]}
- title: Tidy Car Interior @ That New Car Feeling
  context: car interior cleaning and organizing
  departments: [automotive, household]
  kinds:
    - {kind: car vacuum, not: [pump, gauge, brake, line, bleeder]}
    - car interior cleaner / dashboard cleaner / car cleaning wipe / interior cleaner / interior detailer / protectant wipes
    - car air freshener / vent clip freshener
    - car trash can / car bin / car trash bag / car garbage can
    - trunk organizer / boot organiser / cargo organizer
    - {kind: detailing brush, doubt: 1, not: [wheel, tire, artist, nail, makeup]}
    - {kind: leather cleaner / leather conditioner / leather wipes / car leather conditioner, doubt: 2, not: [shoe, furniture, boot, saddle, handbag, baseball]}
    - {kind: upholstery cleaner / car carpet cleaner, doubt: 1, not: [machine, upright, extractor wand]}
    - car cleaning gel
    - {kind: car floor mat / floor liner / all weather mat, doubt: 1, not: [door mat, doormat, garage, drawer, play]}
    - {kind: seat gap filler, doubt: 1}
    - backseat organizer / car seat organizer / back seat organizer
    - windshield cleaning tool / windscreen cleaner tool
    - car duster
    - {kind: cargo liner / boot liner / cargo mat / trunk mat / trunk liner, doubt: 1}
    - {kind: microfiber towel / microfiber cloth, doubt: 3, not: [hair, beach, bath, dish, eyeglass, lens, golf, drying]}
    - {kind: console organizer / console tray, doubt: 1, not: [gaming, boat, sofa, ps5, xbox]}
    - {kind: visor organizer, doubt: 1}
    - {kind: headrest hook, doubt: 1}
    - {kind: car tissue holder, doubt: 1}
    - car odor eliminator
    - {kind: auto glass cleaner, doubt: 1}
    - {kind: cup holder liner / car coaster, doubt: 1}
    - {kind: kick mat, doubt: 2, not: [piano, martial]}
- title: Road Trip @ Miles of Good Times
  context: car travel comfort, charging and navigation
  departments: [automotive, electronics]
  kinds:
    - {kind: car phone mount / car phone holder / vent phone mount / dashboard phone mount / windshield phone mount, not: [radar]}
    - {kind: car charger, not: [battery, ev, electric vehicle, laptop, replacement, radar, two way radio]}
    - {kind: dash cam / dashcam / dash camera, doubt: 1}
    - {kind: car gps / sat nav / gps navigator / gps navigation, doubt: 1, not: [tracker, antenna, marine, handheld, golf]}
    - {kind: car cooler / car fridge / car refrigerator / 12v cooler / portable refrigerator, not: [oil, transmission, intercooler, insulin]}
    - {kind: roof box / rooftop cargo carrier / roof bag / cargo box / roof cargo bag / car top carrier, not: [atv, utv, hitch]}
    - {kind: car seat cushion, doubt: 1, not: [baby, infant]}
    - car neck pillow / headrest pillow
    - {kind: power inverter, doubt: 3, not: [solar, grid, split phase, 24v, 48v]}
    - {kind: fm transmitter / bluetooth car adapter, doubt: 1}
    - {kind: car sun shade / car sunshade / windshield shade / car window shade, doubt: 3}
    - headrest tablet holder / headrest mount
    - backseat organizer / car seat organizer
    - car air mattress
    - {kind: car tray / steering wheel tray, doubt: 1, not: [console, battery, drip, oil, magnetic, paint, ash]}
    - {kind: car cup holder, doubt: 3, not: [replacement, boat, stroller, recessed]}
    - car trash can / car trash bag
    - {kind: trunk organizer, doubt: 1}
    - {kind: aux cable, doubt: 1, not: [xlr, guitar, replacement]}
    - {kind: portable dvd player / headrest dvd player, doubt: 1}
    - car lumbar support
    - roadside emergency kit
    - {kind: tire inflator, doubt: 1, not: [co2, chuck, bike pump]}
    - {kind: seat belt pad, doubt: 3}
    - {kind: travel mug, doubt: 1}
- title: Roadside Emergency @ Ready for a Breakdown
  context: car breakdown and roadside safety equipment
  departments: [automotive, tools, industrial]
  kinds:
    - jump starter / battery booster / jump pack
    - {kind: jumper cable / jump lead / booster cable, not: [breadboard, arduino, dupont, coaxial, fiber, pigtail, antenna]}
    - {kind: tire inflator / tyre inflator / portable air compressor, not: [co2, chuck, airbrush, pancake]}
    - warning triangle / safety triangle / emergency triangle / reflective triangle
    - {kind: tire repair kit / tyre repair kit / tire plug kit, not: [bicycle, inner tube]}
    - {kind: tow strap / tow rope / recovery strap, doubt: 1, not: [tube, ski, boat, wakeboard]}
    - {kind: road flare / led flare / emergency beacon, doubt: 1}
    - {kind: lug wrench / wheel brace / tire iron, doubt: 1}
    - {kind: scissor jack / car jack / bottle jack, doubt: 2}
    - {kind: safety vest / reflective vest / high visibility vest, doubt: 3, not: [running, surveyor, security, police]}
    - {kind: first aid kit, doubt: 3, not: [cabinet, refill, osha, wall]}
    - window breaker / car escape tool / safety hammer
    - roadside emergency kit / breakdown kit / roadside kit / car emergency kit
    - {kind: tire gauge / tyre gauge / tyre pressure gauge, doubt: 1, not: [presta, tread]}
    - {kind: tire sealant / tyre sealant, doubt: 1, not: [bicycle, mower, presta]}
    - {kind: flashlight / emergency light, doubt: 4, not: [strobe, bar, weapon, uv, diving, exit, rifle, hunting]}
    - {kind: emergency blanket, doubt: 1}
    - {kind: gas can / fuel can, doubt: 3}
    - {kind: wheel chock, doubt: 3, not: [motorcycle, stabilizer, tandem]}
    - {kind: traffic cone / safety cone, doubt: 3, not: [soccer, agility, training, mini]}
    - car fire extinguisher
    - {kind: work gloves, doubt: 4, not: [welding, chemical, disposable, gardening]}
    - {kind: car fuse assortment / blade fuse kit / automotive fuse kit, doubt: 3, not: [glass]}
    - {kind: folding shovel, doubt: 3}
- title: Winter Driving @ Beat the Frost
  context: car snow, ice and cold weather equipment
  departments: [automotive]
  season: winter
  kinds:
    - {kind: ice scraper, not: [freezer, shaver, cream]}
    - {kind: snow brush / snow broom / snowbrush, not: [roof rake]}
    - {kind: windshield snow cover / windscreen frost cover / windshield cover, doubt: 1, not: [sun, cowl, wiper arm, motorcycle]}
    - {kind: snow chain / tire chain / tire cable / snow sock, not: [mower, tractor, blower, snowblower, atv, forklift]}
    - car snow shovel / folding snow shovel / collapsible snow shovel / emergency snow shovel
    - {kind: heated seat cover / heated seat cushion / seat heater / seat warmer, doubt: 1, not: [stadium, office, toilet, switch, element]}
    - {kind: de icer / deicer, doubt: 1, not: [pond, tank, birdbath, bath, roof, bucket, dock]}
    - winter wiper blade / snow wiper blade / ice wiper blade
    - {kind: all weather mat / rubber car mat / floor liner / rubber floor mat, doubt: 3, not: [gym, doormat, garage, kitchen, fatigue]}
    - {kind: traction mat, doubt: 1, not: [surfboard, boat, bath, stair, deck]}
    - heated car blanket / 12v blanket
    - winter tire / winter tyre / snow tire
    - {kind: jump starter, doubt: 1}
    - block heater / engine heater
    - heated steering wheel cover
    - {kind: jumper cable / booster cable, doubt: 1, not: [breadboard, arduino, dupont, coaxial, fiber, pigtail]}
    - {kind: washer fluid, doubt: 4, not: [reservoir, pump, cap, nozzle, parts washer]}
    - {kind: battery maintainer / trickle charger, doubt: 2}
    - {kind: tow strap / tow rope, doubt: 3, not: [tube, ski, boat, wakeboard]}
    - {kind: car heater / car defroster, doubt: 3, not: [core, hose, valve, motor, blower, resistor, control, actuator]}
    - {kind: anti fog spray, doubt: 2, not: [goggle, eyeglass, mask, swim]}
    - {kind: emergency blanket, doubt: 2}
    - {kind: remote starter / remote start, doubt: 3, not: [generator, solenoid, switch]}
    - {kind: roadside emergency kit, doubt: 1}
- title: Driveway Oil Change @ Service It Yourself
  context: engine oil, filters and oil change tools
  departments: [automotive, tools]
  kinds:
    - {kind: motor oil / engine oil / synthetic oil, doubt: 1, not: [gear, compressor, fork, chain, mower, 2 cycle, 2 stroke, marine, outboard, pump]}
    - {kind: oil filter, doubt: 1, not: [motorcycle, mower, fryer, cooking, hydraulic, tractor, generator, housing, outboard]}
    - {kind: oil filter wrench / filter wrench / oil filter pliers / oil filter socket, not: [water, reverse osmosis, camera, lens]}
    - {kind: drain pan / oil drain container, doubt: 1, not: [washer, heater, transmission, condensate, conditioner, refrigerator, washing machine, shower]}
    - {kind: oil funnel / automotive funnel / funnel, doubt: 2, not: [kitchen, lab, canning, perfume, essential, powder, flask, beer, buchner]}
    - {kind: car ramp / vehicle ramp / service ramp, doubt: 2, not: [dog, pet, toy]}
    - {kind: oil drain plug / sump plug / drain plug, doubt: 1, not: [sink, boat, tub, radiator, cooler, kayak, pool, bathtub, differential, transmission]}
    - {kind: drain plug gasket / crush washer, doubt: 1, not: [muzzle, rifle, brake, banjo]}
    - {kind: oil extractor / fluid extractor / fluid transfer pump, doubt: 2, not: [press, essential, seed, blackhead]}
    - {kind: jack stand / axle stand, doubt: 1}
    - {kind: shop towel / shop rag, doubt: 1}
    - {kind: nitrile glove / disposable glove, doubt: 4, not: [food, vinyl, sterile]}
    - {kind: oil spill mat / oil absorbent pad, doubt: 1}
    - {kind: oil drain valve, doubt: 1}
    - {kind: wheel chock, doubt: 3}
    - {kind: floor jack / trolley jack, doubt: 1}
    - {kind: oil filler cap / oil cap, doubt: 3, not: [chainsaw, mower, compressor, bottle]}
    - {kind: oil dipstick, doubt: 4, not: [transmission, mower, generator]}
    - {kind: oil additive / oil treatment / engine flush, doubt: 2, not: [hair, scalp, skin, cuticle, heating, wood]}
    - {kind: hand cleaner, doubt: 3}
    - {kind: mechanic creeper / automotive creeper / rolling creeper / garage creeper, doubt: 2}
    - {kind: socket set, doubt: 4, not: [lamp, bulb, screwdriver bit]}
    - {kind: oil change kit, doubt: 2}
    - {kind: oil change sticker, doubt: 1}
- title: The Home Mechanic @ Under the Hood
  context: automotive repair tools and garage equipment
  departments: [automotive, tools, industrial]
  kinds:
    - {kind: floor jack / trolley jack / hydraulic jack / bottle jack, doubt: 1, not: [post, pallet, basement]}
    - jack stand / axle stand
    - socket set / mechanic tool set / impact socket
    - {kind: torque wrench, doubt: 1, not: [bike, bicycle, gunsmith, scope, hvac, plumber]}
    - {kind: obd2 scanner / code reader / scan tool / diagnostic scanner / obd scanner, not: [barcode]}
    - mechanic creeper / automotive creeper / creeper seat / mechanic stool
    - impact wrench
    - {kind: breaker bar, doubt: 1}
    - {kind: underhood light / inspection lamp / work light, doubt: 2, not: [sewing, tripod, tractor, pod, light bar, string]}
    - mechanic glove
    - {kind: trim removal tool, doubt: 1, not: [baseboard, flooring]}
    - {kind: magnetic parts tray / magnetic tray, doubt: 1, not: [cosmetic]}
    - {kind: car battery charger / battery maintainer / trickle charger, doubt: 1}
    - automotive circuit tester / car battery tester / test light
    - spark plug socket
    - brake caliper tool / brake bleeder
    - {kind: combination wrench / ratcheting wrench / wrench set, not: [pipe, basin, faucet, bicycle, hex key]}
    - {kind: ratchet / ratchet handle, doubt: 1, not: [strap, tie, belt, pruner, cutter, crimper, hanger, buckle]}
    - {kind: screwdriver set, doubt: 2, not: [precision, eyeglass, phone, jeweler, gunsmith]}
    - {kind: pliers set / locking pliers / hose clamp pliers, doubt: 2, not: [jewelry, beading, fishing, craft]}
    - {kind: multimeter, doubt: 2}
    - {kind: pry bar, doubt: 3, not: [nail, demolition, wrecking, keychain, molding]}
    - {kind: grease gun, doubt: 2}
    - {kind: gear puller / bearing puller / ball joint separator, doubt: 2, not: [bicycle, rc, faucet]}
    - {kind: compression tester, doubt: 1}
    - fender cover / fender protector
    - {kind: pickup tool / inspection mirror, doubt: 1, not: [dental, rhinestone, grabber reacher, trash, vacuum]}
- title: Off-Road Adventure @ Where the Pavement Ends
  context: off road recovery and overlanding equipment
  departments: [automotive, outdoors]
  kinds:
    - {kind: winch, doubt: 1, not: [boat, hand, sailing, trailer, hoist, pool, lifting, rc]}
    - recovery strap / kinetic rope / snatch strap / tow strap / recovery rope / tree saver strap
    - {kind: d ring shackle / soft shackle / bow shackle, doubt: 1, not: [paracord, bracelet, keychain, sailing]}
    - {kind: traction board / recovery board / traction mat, doubt: 1, not: [surfboard, boat, bath, stair, cervical]}
    - {kind: led light bar / light bar, doubt: 2, not: [strobe, emergency, tailgate, cabinet, vanity, monitor, closet, grow, aquarium, stage, dj, tv, motion]}
    - {kind: off road light / led pod / led work light / driving light / offroad light, doubt: 2, not: [rechargeable, tripod, magnetic, bicycle, corded]}
    - tire deflator / tyre deflator
    - {kind: portable air compressor / tire inflator, doubt: 3, not: [airbrush, pancake, co2, nailer]}
    - farm jack / off road jack
    - snatch block
    - {kind: roof top tent / rooftop tent, doubt: 1}
    - {kind: roof basket / cargo basket / roof rack, doubt: 3}
    - {kind: all terrain tire / mud terrain tire, doubt: 2, not: [mower, scooter, wagon, rc]}
    - {kind: skid plate, doubt: 1, not: [snowblower, blower, mower, skateboard, rc]}
    - {kind: cb radio, doubt: 2}
    - winch rope / winch cable / winch line
    - {kind: jerry can / fuel can, doubt: 2}
    - {kind: tow hook / shackle hitch receiver, doubt: 2}
    - {kind: tire repair kit / tire plug kit, doubt: 3}
    - {kind: lift kit / leveling kit, doubt: 2, not: [golf, tile, bed, toilet, lash, hatch]}
    - {kind: grille guard / bull bar / brush guard, doubt: 1}
    - {kind: fender flare, doubt: 2}
    - {kind: rock light, not: [garden, solar, landscape, salt]}
    - {kind: vehicle awning / car awning, doubt: 2}
    - {kind: folding shovel, doubt: 3}
    - rock slider
- title: Towing and Hauling @ Hitch Up and Go
  context: trailer hitches, towing and cargo control
  departments: [automotive, tools]
  kinds:
    - {kind: trailer hitch / tow bar / receiver hitch / hitch receiver, not: [bicycle, mower]}
    - {kind: ball mount, not: [camera, phone, tripod, gps, tablet]}
    - hitch ball / tow ball / trailer ball
    - {kind: ratchet strap / tie down strap / ratchet tie down / cargo strap / lashing strap, not: [slackline, snowboard, luggage, battery]}
    - {kind: hitch pin / hitch lock / receiver lock, doubt: 1}
    - trailer light
    - {kind: trailer wiring harness / trailer adapter / trailer connector / trailer plug / trailer wiring kit, not: [bicycle, sewer, propane]}
    - trailer jack / jockey wheel / tongue jack
    - towing mirror / tow mirror
    - {kind: brake controller / brake control, not: [abs, bicycle, scooter, ebike]}
    - {kind: trailer safety chain / towing safety chain, not: [door]}
    - {kind: cargo net, doubt: 2, not: [climbing, playground, motorcycle, bicycle, trunk, envelope]}
    - hitch cargo carrier / hitch carrier
    - {kind: loading ramp, doubt: 1, not: [wheelchair, threshold, shed]}
    - coupler lock / trailer lock
    - {kind: bungee cord, doubt: 2, not: [chair, kayak, trampoline, fitness, dock]}
    - trailer coupler
    - {kind: hitch cover, doubt: 2}
    - weight distribution hitch / sway control
    - {kind: wheel chock, doubt: 1}
    - {kind: tow strap, doubt: 1, not: [tube, ski, wakeboard]}
    - {kind: trailer tire / trailer wheel, doubt: 1}
    - {kind: tie down anchor, doubt: 1, not: [trampoline, ground, tent, kayak, shed]}
    - hitch adapter / hitch extender
    - {kind: trailer winch, doubt: 1}
    - {kind: tarp, doubt: 4, not: [camping, hammock, shade]}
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
    - {kind: speaker wire / speaker cable, doubt: 1, not: [in wall, speakon, xlr, guitar, burial]}
    - car audio capacitor
    - {kind: car equalizer, doubt: 1}
    - {kind: carplay adapter, doubt: 2}
    - {kind: rca cable, doubt: 3, not: [video, composite, component, hdmi, turntable, xlr]}
    - {kind: speaker adapter / speaker bracket / speaker spacer, doubt: 1, not: [wall, ceiling, pole, soundbar, power, tripod, bookshelf]}
    - {kind: antenna adapter, doubt: 1, not: [wifi, tv, sma, ham, bnc, uhf, cb, cellular, router]}
    - {kind: fuse holder, doubt: 3, not: [panel mount, pcb, din rail, solar, 5x20mm]}
    - steering wheel control interface
    - {kind: bluetooth car kit / fm transmitter, doubt: 2}
    - {kind: speaker grille, doubt: 1, not: [ceiling, guitar, cabinet, cloth]}
    - {kind: ground loop isolator, doubt: 1}
    - {kind: power distribution block, doubt: 2, not: [din rail, drone, 600v]}
    - {kind: trim removal tool, doubt: 2, not: [baseboard, flooring]}
- title: Your First Car @ Keys to Freedom
  context: everyday car accessories for new drivers
  departments: [automotive, electronics]
  kinds:
    - student driver magnet / new driver sticker / learner plate
    - {kind: steering wheel cover, not: [golf, truck, boat, tractor, semi, gaming]}
    - {kind: car seat cover / front seat cover / automotive seat cover, doubt: 1, not: [baby, infant, dog, pet, motorcycle, atv, golf, toilet]}
    - car phone mount / car phone holder / vent phone mount
    - {kind: blind spot mirror, doubt: 1}
    - {kind: car keychain / car keyring / car key chain / new driver keychain, doubt: 2}
    - car air freshener
    - {kind: registration holder / car document holder, not: [boat, trailer]}
    - {kind: license plate frame / license plate holder, doubt: 1, not: [motorcycle]}
    - {kind: tire gauge / tyre gauge / tyre pressure gauge, doubt: 1, not: [presta]}
    - {kind: jumper cable / jump lead / booster cable, not: [breadboard, arduino, dupont, coaxial, fiber, pigtail]}
    - {kind: car charger, not: [battery, ev, electric vehicle]}
    - windshield sun shade / windscreen sunshade / windshield sunshade / car sunshade
    - {kind: car coaster, doubt: 1}
    - {kind: steering wheel lock, doubt: 1}
    - {kind: car floor mat / all weather mat, doubt: 1}
    - car trash can
    - dash cam / dashcam
    - roadside emergency kit / car emergency kit
    - ice scraper / snow brush
    - {kind: key fob cover / key fob case, doubt: 2}
    - {kind: seat belt pad / seat belt cover, doubt: 2}
    - {kind: tire inflator, doubt: 1, not: [co2, chuck]}
    - {kind: car vacuum, doubt: 2, not: [pump, gauge, brake, line]}
- title: Dent and Scratch Repair @ Make It Look New
  context: auto body repair and touch up paint
  departments: [automotive]
  kinds:
    - {kind: touch up paint / touchup paint / car paint pen / automotive paint pen, not: [appliance, wall, furniture, porcelain, cabinet, tub]}
    - {kind: scratch remover / scratch repair / swirl remover, not: [wood, furniture, floor, eyeglass, watch, disc, leather]}
    - dent puller / dent repair kit / dent removal tool / dent repair tool / dent lifter
    - body filler
    - {kind: headlight restoration kit / headlight restorer, doubt: 3}
    - {kind: rubbing compound / polishing compound / cutting compound, doubt: 1, not: [jewelry, jeweler, rouge, strop]}
    - automotive primer / filler primer / etching primer / primer surfacer
    - {kind: clear coat / clearcoat, doubt: 1, not: [nail, wood, floor, epoxy, countertop]}
    - {kind: sandpaper / sanding disc / sand paper / sanding sheet, doubt: 3, not: [drywall, floor, woodworking, nail, pedicure]}
    - {kind: sanding block, doubt: 2, not: [drywall, nail]}
    - {kind: masking tape, doubt: 3, not: [washi, decorative, craft, colored, drafting]}
    - {kind: windshield repair kit / windscreen repair kit, doubt: 3}
    - {kind: rust converter / rust remover, doubt: 4}
    - bumper repair kit
    - {kind: paint spray gun / hvlp spray gun, doubt: 1, not: [airless, house, fence, wall, texture]}
    - body hammer / hammer and dolly
    - filler spreader / putty spreader
    - glazing putty / spot putty
    - tack cloth
    - {kind: buffing pad / polishing pad, doubt: 1, not: [diamond, granite, concrete, floor, nail]}
    - {kind: car polisher / orbital polisher, doubt: 1}
    - {kind: masking paper / masking film, doubt: 1, not: [frisket, watercolor, carpet, transfer]}
    - {kind: orbital sander / air sander, doubt: 2, not: [drywall, floor, woodworking]}
    - {kind: fiberglass repair kit / fiberglass resin, doubt: 1, not: [tub, shower, surfboard, pool, pipe]}
    - {kind: automotive spray paint, doubt: 2}
- title: Motorcycle Ride @ Suit Up, Roll Out
  context: motorcycle helmets and protective riding clothing
  departments: [automotive, clothing, sports]
  kinds:
    - {kind: motorcycle helmet / motorbike helmet / full face helmet / modular helmet / half helmet / open face helmet, not: [bicycle, mountain, ski, mtb, bmx, airsoft, paintball, skateboard]}
    - {kind: motorcycle jacket / motorbike jacket / armored jacket, doubt: 1, not: [faux, cropped]}
    - {kind: motorcycle glove / motorbike glove / gauntlet glove, not: [welding, ski, costume, medieval, gardening, cosplay]}
    - {kind: motorcycle boot / motorcycle shoe, doubt: 1, not: [heel, platform]}
    - {kind: motorcycle pant / motorcycle jeans / motorcycle trouser / motorbike trouser, doubt: 1}
    - {kind: motorcycle goggle / motorcycle glasses / riding glasses / motorcycle sunglasses, doubt: 1, not: [cycling glasses, steampunk]}
    - {kind: balaclava, doubt: 1, not: [knit, ski]}
    - motorcycle back protector / motorcycle armor
    - {kind: motorcycle vest / biker vest, doubt: 1}
    - {kind: helmet visor / helmet shield, doubt: 1, not: [football, hockey, welding, hard hat, airsoft, chainsaw, bicycle]}
    - motorcycle knee guard / motorcycle knee pad
    - motorcycle backpack
    - motorcycle chaps
    - {kind: helmet lock, not: [bicycle lock]}
    - motorcycle rain suit
    - motorcycle intercom / helmet headset
    - {kind: neck gaiter / motorcycle face mask, doubt: 3}
    - {kind: helmet liner / skull cap, doubt: 2, not: [hard hat, welding, surgical, knit, football, kufi]}
    - motorcycle ear plug
    - {kind: helmet bag, doubt: 2, not: [equestrian, baseball, welding, ski, football]}
    - motorcycle elbow guard
    - motorcycle suit
- title: Motorcycle Touring @ Two Wheels, Far Horizons
  context: motorcycle luggage and long distance comfort
  departments: [automotive, electronics]
  kinds:
    - {kind: motorcycle saddlebag / motorcycle saddle bag / motorcycle pannier / saddlebag / saddle bag, doubt: 1, not: [bicycle, horse, crossbody, purse, handbag, cycling, mtb]}
    - {kind: tank bag, not: [scuba, oxygen, propane, aquarium, toilet]}
    - {kind: motorcycle tail bag / sissy bar bag / tail bag / motorcycle seat bag, not: [bicycle, cycling]}
    - motorcycle top case / motorcycle top box / motorcycle trunk
    - motorcycle phone mount / motorcycle phone holder
    - motorcycle intercom / helmet headset / motorcycle headset / helmet intercom
    - motorcycle seat cushion / motorcycle seat pad
    - motorcycle rain suit
    - {kind: motorcycle windshield / motorcycle windscreen, doubt: 1}
    - motorcycle usb charger
    - motorcycle luggage rack
    - {kind: heated grip / grip heater, doubt: 1, not: [snowmobile, snowblower]}
    - motorcycle gps
    - {kind: motorcycle backrest / rider backrest / passenger backrest / driver backrest, doubt: 1}
    - {kind: disc lock, doubt: 1, not: [padlock, storage unit]}
    - highway peg / highway footpeg
    - {kind: motorcycle cover, doubt: 3}
    - {kind: motorcycle cup holder, doubt: 1}
    - motorcycle cargo net
    - {kind: throttle lock / throttle assist, doubt: 1, not: [chainsaw, trimmer]}
    - {kind: handlebar bag / fork bag / motorcycle tool bag, doubt: 2, not: [bicycle, cycling, scooter, stroller, mtb]}
    - motorcycle tire repair kit
    - {kind: heated jacket liner / heated motorcycle glove, doubt: 1}
    - {kind: handlebar riser, doubt: 4, not: [bicycle, mtb, stem, snowmobile]}
    - motorcycle dry bag
    - {kind: sissy bar, doubt: 1}
- title: The Motorcycle Garage @ Keep It Running Right
  context: motorcycle maintenance tools, stands and service parts
  departments: [automotive, tools]
  kinds:
    - {kind: motorcycle stand / paddock stand / swingarm stand, not: [phone, helmet, model]}
    - motorcycle lift / motorcycle jack
    - {kind: motorcycle chain lube / chain wax / chain lube / chain lubricant, doubt: 1, not: [bicycle, chainsaw]}
    - {kind: motorcycle chain brush / motorcycle chain cleaner / chain cleaner / chain brush, doubt: 1, not: [bicycle, jewelry, mtb]}
    - {kind: battery maintainer / trickle charger / float charger, doubt: 1}
    - motorcycle oil
    - motorcycle oil filter
    - {kind: motorcycle cover / motorbike cover, doubt: 1}
    - motorcycle brake pad
    - {kind: motorcycle chain breaker / motorcycle chain tool / chain breaker, not: [bicycle, chainsaw, mtb]}
    - motorcycle spark plug
    - motorcycle air filter
    - motorcycle battery / powersport battery
    - tire spoon / motorcycle tire lever / bead breaker
    - {kind: motorcycle wheel chock, doubt: 1}
    - {kind: carburetor cleaning tool / carburetor synchronizer, doubt: 1}
    - {kind: motorcycle chain / o ring chain, doubt: 1, not: [wallet, necklace, bracelet, lock, keychain]}
    - {kind: motorcycle sprocket / rear sprocket / front sprocket, doubt: 1, not: [bicycle, chainsaw, kart, mtb]}
    - {kind: fork oil, not: [bicycle, mtb]}
    - {kind: fork seal, not: [bicycle, mtb]}
    - {kind: brake fluid, doubt: 2, not: [bicycle, mineral, reservoir, tester]}
    - {kind: fuel stabilizer, doubt: 2}
    - {kind: tire gauge / tire pressure gauge, doubt: 2, not: [presta, tread]}
    - {kind: torque wrench, doubt: 3, not: [bicycle, gunsmith, scope, hvac]}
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
    - {kind: motorcycle ramp / atv ramp / loading ramp, doubt: 2, not: [wheelchair, shed, mower, threshold]}
    - {kind: motorcycle tie down / tie down strap, doubt: 3, not: [kayak, boat, surfboard, car hauler, e track]}
    - {kind: motocross goggle lens / mx goggle lens / goggle tear off, not: [ski, snow, swim]}
    - motocross elbow guard
    - {kind: hydration pack, doubt: 2, not: [running, rave, electrolyte]}
    - motocross sock / mx sock
    - {kind: kidney belt, doubt: 1}
    - dirt bike foot peg
    - dirt bike air filter
    - dirt bike graphics
    - {kind: gas can / utility jug, doubt: 3, not: [butane, camping]}

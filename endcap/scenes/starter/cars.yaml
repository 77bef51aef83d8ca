# Model-written starter scenes: cars and motorcycles.
- title: Weekend Car Wash @ Bring Back the Shine
  context: car washing, waxing and exterior detailing
  departments: [automotive]
  kinds:
    - {kind: car wash soap / car shampoo / car wash concentrate / wash and wax / car soap, not: [playset, dispenser]}
    - {kind: wash mitt / car wash sponge / wash sponge / wash pad, not: [bath, body, dish, exfoliating]}
    - {kind: microfiber towel / microfibre cloth / drying towel / microfiber cloth, doubt: 2, not: [hair, beach, bath, dish, eyeglass, lens, golf, yoga, kitchen, travel, gym, camping, screen, face]}
    - {kind: car wax / spray wax / carnauba wax / paste wax / liquid wax / paint sealant, not: [furniture, floor, ski, candle, depilatory]}
    - tire shine / tyre shine / tire dressing / tire gel / tire foam
    - {kind: wheel cleaner / rim cleaner / tire cleaner, not: [potter, grinding]}
    - {kind: wheel brush / tire brush, not: [wire, grinder, abrasive, crimped, vacuum]}
    - {kind: foam cannon / foam gun, not: [insulation, caulking, polyurethane, dart, party]}
    - {kind: clay bar, not: [soap, face, shampoo, polymer, modeling]}
    - {kind: car polish / polishing compound, doubt: 1, not: [jewelry, jeweler, rouge, nail]}
    - {kind: car polisher / car buffer / orbital polisher / dual action polisher, doubt: 1}
    - {kind: wash bucket / detailing bucket, not: [mop, foot, laundry]}
    - {kind: auto glass cleaner / car glass cleaner / windshield cleaner, doubt: 1, not: [eyeglass, lens, cooktop, fireplace, aquarium, magnetic]}
    - {kind: ceramic coating, doubt: 1, not: [pan, cookware, hair, exhaust, header, skillet, pot, iron, bakeware]}
    - {kind: polishing pad / wax applicator / buffing pad / applicator pad, doubt: 2, not: [diamond, granite, concrete, floor, jewelry, nail]}
    - {kind: bug remover / tar remover, not: [bite, tick, cigarette]}
    - car wash brush
    - detail spray / quick detailer
    - {kind: pressure washer, doubt: 3, not: [pump, hose, fitting, surface cleaner, commercial, industrial, hot water, replacement, o ring]}
    - {kind: chamois, doubt: 1, not: [cream, cycling, shirt, drawing, butter, shorts]}
    - car wash kit / detailing kit
    - {kind: water blade / car squeegee, doubt: 1, not: [vinyl wrap, tint, shower]}
    - trim restorer
    - {kind: hose nozzle, doubt: 3, not: [fire, fuel, vacuum, coolant, air, pressure washer, bidet, grease]}
    - {kind: metal polish / chrome polish, doubt: 2, not: [silverware, jewelry, nail, instrument, brass, copper, cymbal, appliance]}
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
    - {kind: leather cleaner / leather conditioner / leather wipes / car leather conditioner, doubt: 2, not: [shoe, furniture, boot, saddle, handbag, baseball, jacket, sofa, tack, purse]}
    - {kind: upholstery cleaner / car carpet cleaner, doubt: 1, not: [machine, upright, extractor wand, sofa, couch, commercial]}
    - car cleaning gel
    - {kind: car floor mat / floor liner / all weather mat, doubt: 1, not: [door mat, doormat, garage, drawer, play, rug, trailer, golf cart, utv, clip]}
    - {kind: seat gap filler, doubt: 1}
    - backseat organizer / car seat organizer / back seat organizer
    - windshield cleaning tool / windscreen cleaner tool
    - car duster
    - {kind: cargo liner / car boot liner / cargo mat / trunk mat / trunk liner, doubt: 1, not: [pants, shorts, roof]}
    - {kind: microfiber towel / microfiber cloth, doubt: 3, not: [hair, beach, bath, dish, eyeglass, lens, golf, drying, kitchen, travel, gym, camping, screen, face]}
    - {kind: console organizer / console tray, doubt: 1, not: [gaming, boat, sofa, ps5, xbox]}
    - {kind: visor organizer, doubt: 1}
    - {kind: headrest hook, doubt: 1}
    - {kind: car tissue holder, doubt: 1}
    - car odor eliminator
    - {kind: auto glass cleaner, doubt: 1}
    - {kind: cup holder liner / car coaster, doubt: 1}
    - {kind: kick mat, doubt: 2, not: [piano, martial, drum]}
- title: Road Trip @ Miles of Good Times
  context: car travel comfort, charging and navigation
  departments: [automotive, electronics]
  kinds:
    - {kind: car phone mount / car phone holder / vent phone mount / dashboard phone mount / windshield phone mount, not: [radar]}
    - {kind: car charger, not: [battery, ev, electric vehicle, laptop, replacement, radar, two way radio, 30 pin, dock connector, pda, camera, camcorder, rc]}
    - {kind: dash cam / dashcam / dash camera, doubt: 1, not: [replacement]}
    - {kind: car gps / sat nav / gps navigator / gps navigation, doubt: 1, not: [tracker, antenna, marine, handheld, golf, motorcycle, aviation, hiking]}
    - {kind: car cooler / car fridge / car refrigerator / 12v cooler / portable refrigerator, not: [oil, transmission, intercooler, insulin]}
    - {kind: roof box / rooftop cargo carrier / roof bag / cargo box / roof cargo bag / car top carrier, not: [atv, utv, hitch]}
    - {kind: car seat cushion, doubt: 1, not: [baby, infant]}
    - car neck pillow / headrest pillow
    - {kind: power inverter, doubt: 3, not: [solar, grid, split phase, 24v, 48v, 3000w, 4000w, 5000w, 3000 watt, 5000 watt, inverter charger, generator]}
    - {kind: fm transmitter / bluetooth car adapter, doubt: 2, not: [broadcast, church, dock connector, 30 pin]}
    - {kind: car sun shade / car sunshade / windshield shade / car window shade, doubt: 3}
    - {kind: headrest tablet holder / headrest mount, not: [wheelchair, chair]}
    - backseat organizer / car seat organizer
    - {kind: car air mattress, not: [crib]}
    - {kind: car tray / steering wheel tray, doubt: 1, not: [console, battery, drip, oil, magnetic, paint, ash]}
    - {kind: car cup holder, doubt: 3, not: [replacement, boat, stroller, recessed]}
    - car trash can / car trash bag
    - {kind: trunk organizer, doubt: 1}
    - {kind: aux cable, doubt: 1, not: [xlr, guitar, replacement]}
    - {kind: portable dvd player / headrest dvd player, doubt: 1, not: [external]}
    - car lumbar support
    - roadside emergency kit
    - {kind: tire inflator, doubt: 1, not: [co2, chuck, bike pump]}
    - {kind: seat belt pad, doubt: 4}
    - {kind: travel mug, doubt: 1}
    - {kind: road atlas, doubt: 1}
    - {kind: road trip game / car bingo, doubt: 1}
- title: Roadside Emergency @ Ready for a Breakdown
  context: car breakdown and roadside safety equipment
  departments: [automotive, tools, industrial]
  kinds:
    - jump starter / battery booster / jump pack
    - {kind: jumper cable / jump lead / booster cable, not: [breadboard, arduino, dupont, coaxial, fiber, pigtail, antenna, rf, sma, ethernet, ribbon, solar, signal]}
    - {kind: tire inflator / tyre inflator / portable air compressor, not: [co2, chuck, airbrush, pancake, gallon]}
    - warning triangle / safety triangle / emergency triangle / reflective triangle
    - {kind: tire repair kit / tyre repair kit / tire plug kit, not: [bicycle, inner tube, bike, mtb]}
    - {kind: tow strap / tow rope / recovery strap, doubt: 1, not: [tube, ski, boat, wakeboard]}
    - {kind: road flare / led flare / emergency beacon, doubt: 1, not: [locator]}
    - {kind: lug wrench / wheel brace / tire iron, doubt: 1, not: [rc]}
    - {kind: scissor jack / car jack / bottle jack, doubt: 2, not: [rv, stabilizer, lab, motorcycle, transmission, 20 ton, 30 ton, 50 ton]}
    - {kind: safety vest / reflective vest / high visibility vest, doubt: 3, not: [running, surveyor, security, police, life, swim, cycling]}
    - {kind: first aid kit, doubt: 2, not: [cabinet, refill, osha, wall, pet, dog, marine, workplace]}
    - window breaker / car escape tool / safety hammer
    - roadside emergency kit / breakdown kit / roadside kit / car emergency kit
    - {kind: tire gauge / tyre gauge / tyre pressure gauge, doubt: 1, not: [presta, tread]}
    - {kind: tire sealant / tyre sealant, doubt: 1, not: [bicycle, mower, presta, bike, mtb]}
    - {kind: car flashlight / emergency flashlight / roadside flashlight, doubt: 2, not: [strobe, bar, weapon, uv, diving, exit, rifle, hunting]}
    - {kind: emergency blanket, doubt: 1}
    - {kind: gas can / fuel can, doubt: 3, not: [butane, camping, chafing, racing]}
    - {kind: wheel chock, doubt: 4, not: [motorcycle, stabilizer, tandem, rv, trailer, aircraft]}
    - {kind: traffic cone / safety cone, doubt: 3, not: [soccer, agility, training, mini]}
    - car fire extinguisher
    - {kind: car fuse assortment / blade fuse kit / automotive fuse kit, doubt: 4, not: [glass]}
    - {kind: folding shovel, doubt: 4, not: [garden, metal detecting]}
- title: Winter Driving @ Beat the Frost
  context: car snow, ice and cold weather equipment
  departments: [automotive]
  season: winter
  kinds:
    - {kind: ice scraper, not: [freezer, shaver, cream, skate, hockey, floor, sidewalk]}
    - {kind: snow brush / snow broom / snowbrush, not: [roof rake]}
    - {kind: windshield snow cover / windscreen frost cover / windshield cover, doubt: 1, not: [sun, cowl, wiper arm, motorcycle]}
    - {kind: snow chain / tire chain / tire cable / snow sock, not: [mower, tractor, blower, snowblower, atv, forklift, shoe, boot, bicycle, skid steer]}
    - car snow shovel / folding snow shovel / collapsible snow shovel / emergency snow shovel
    - {kind: heated seat cover / heated seat cushion / seat heater / seat warmer, doubt: 1, not: [stadium, office, toilet, switch, element]}
    - {kind: de icer / deicer, doubt: 1, not: [pond, tank, birdbath, bath, roof, bucket, dock, aquarium, stock, gutter, driveway, sidewalk, ice melt]}
    - winter wiper blade / snow wiper blade / ice wiper blade
    - {kind: all weather mat / rubber car mat / floor liner / rubber floor mat, doubt: 3, not: [gym, doormat, garage, kitchen, fatigue]}
    - {kind: traction mat, doubt: 1, not: [surfboard, boat, bath, stair, deck, pet, dog, sup, kayak]}
    - heated car blanket / 12v blanket
    - {kind: winter tire / winter tyre / snow tire, not: [blower, snowblower, bicycle, bike, atv]}
    - {kind: jump starter, doubt: 1}
    - {kind: block heater / engine heater, not: [dry bath, lab, core, hose, generator]}
    - heated steering wheel cover
    - {kind: jumper cable / booster cable, doubt: 1, not: [breadboard, arduino, dupont, coaxial, fiber, pigtail]}
    - {kind: winter washer fluid / de icer washer fluid, doubt: 1, not: [reservoir, pump, cap, nozzle, parts washer]}
    - {kind: battery maintainer / trickle charger, doubt: 3, not: [mower, golf]}
    - {kind: tow strap / tow rope, doubt: 4, not: [tube, ski, boat, wakeboard]}
    - {kind: car heater / car defroster, doubt: 3, not: [core, hose, valve, motor, blower, resistor, control, actuator]}
    - {kind: anti fog spray, doubt: 2, not: [goggle, eyeglass, mask, swim]}
    - {kind: emergency blanket, doubt: 2}
    - {kind: remote starter / remote start, doubt: 3, not: [generator, solenoid, switch]}
    - {kind: roadside emergency kit, doubt: 1}
- title: Driveway Oil Change @ Service It Yourself
  context: engine oil, filters and oil change tools
  departments: [automotive, tools]
  kinds:
    - {kind: motor oil / engine oil / synthetic oil, doubt: 1, not: [gear, compressor, fork, chain, mower, 2 cycle, 2 stroke, marine, outboard, pump, motorcycle, atv, sewing, gun, rc, sign, small engine]}
    - {kind: oil filter, doubt: 1, not: [motorcycle, mower, fryer, cooking, hydraulic, tractor, generator, housing, outboard, atv, marine, compressor, furnace, cnc, relocation]}
    - {kind: oil filter wrench / filter wrench / oil filter pliers / oil filter socket, not: [water, reverse osmosis, camera, lens]}
    - {kind: drain pan / oil drain container, doubt: 1, not: [washer, heater, transmission, condensate, conditioner, refrigerator, washing machine, shower, hvac, dishwasher, coolant]}
    - {kind: oil funnel / automotive funnel, doubt: 1, not: [kitchen, lab, canning, perfume, essential, powder, flask, beer, buchner, fryer, cooking]}
    - {kind: car ramp / vehicle ramp / service ramp, doubt: 2, not: [dog, pet, toy, wheelchair, curb, trailer]}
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
    - {kind: oil filler cap / oil cap, doubt: 5, not: [chainsaw, mower, compressor, bottle]}
    - {kind: oil dipstick, doubt: 5, not: [transmission, mower, generator]}
    - {kind: oil additive / oil treatment / engine flush, doubt: 2, not: [hair, scalp, skin, cuticle, heating, wood, transmission, gear]}
    - {kind: mechanic hand cleaner / pumice hand cleaner / heavy duty hand cleaner / waterless hand cleaner, doubt: 1, not: [sanitizer, dispenser]}
    - {kind: mechanic creeper / automotive creeper / rolling creeper / garage creeper, doubt: 2}
    - {kind: socket set, doubt: 4, not: [lamp, bulb, screwdriver bit, torx, hex bit]}
    - {kind: oil change kit, doubt: 2, not: [mower, generator, atv, utv, motorcycle, outboard, marine, tractor]}
    - {kind: oil change sticker, doubt: 1}
- title: The Home Mechanic @ Under the Hood
  context: automotive repair tools and garage equipment
  departments: [automotive, tools, industrial]
  kinds:
    - {kind: floor jack / trolley jack / hydraulic jack / bottle jack, doubt: 1, not: [post, pallet, basement, 30 ton, 50 ton]}
    - {kind: jack stand / axle stand, not: [pipe, rv, camper, cable reel]}
    - {kind: socket set / mechanic tool set / impact socket, not: [lamp, bulb, outlet, plumbing, shower]}
    - {kind: torque wrench, doubt: 1, not: [bike, bicycle, gunsmith, scope, hvac, plumber]}
    - {kind: obd2 scanner / code reader / scan tool / diagnostic scanner / obd scanner, not: [barcode, qr]}
    - mechanic creeper / automotive creeper / creeper seat / mechanic stool
    - {kind: impact wrench, not: [scaffold]}
    - {kind: breaker bar, doubt: 1}
    - {kind: underhood light / inspection lamp / work light, doubt: 2, not: [sewing, tripod, tractor, pod, light bar, string, forklift, boat]}
    - mechanic glove
    - {kind: trim removal tool, doubt: 1, not: [baseboard, flooring]}
    - {kind: magnetic parts tray / magnetic tray, doubt: 1, not: [cosmetic, whiteboard, locker, puzzle]}
    - {kind: car battery charger / battery maintainer / trickle charger, doubt: 1}
    - automotive circuit tester / car battery tester / automotive test light / 12v test light
    - spark plug socket
    - {kind: brake caliper tool / brake bleeder, not: [bicycle, bike, mtb]}
    - {kind: combination wrench / ratcheting wrench / wrench set, not: [pipe, basin, faucet, bicycle, hex key]}
    - {kind: ratchet / ratchet handle, doubt: 1, not: [strap, tie, belt, pruner, cutter, crimper, hanger, buckle]}
    - {kind: screwdriver set, doubt: 2, not: [precision, eyeglass, phone, jeweler, gunsmith, electrician, insulated, watch, laptop]}
    - {kind: pliers set / locking pliers / hose clamp pliers, doubt: 2, not: [jewelry, beading, fishing, craft]}
    - {kind: multimeter, doubt: 2, not: [benchtop, hvac]}
    - {kind: pry bar, doubt: 3, not: [nail, demolition, wrecking, keychain, molding]}
    - {kind: grease gun, doubt: 2, not: [bicycle, chainsaw]}
    - {kind: gear puller / bearing puller / ball joint separator, doubt: 2, not: [bicycle, rc, faucet]}
    - {kind: compression tester, doubt: 1, not: [concrete, spring]}
    - {kind: fender cover / fender protector, not: [boat, guitar, amp, motorcycle, bicycle, dock, marine, trim]}
    - {kind: pickup tool / inspection mirror, doubt: 1, not: [dental, rhinestone, grabber reacher, trash, vacuum]}
- title: Off-Road Adventure @ Where the Pavement Ends
  context: off road recovery and overlanding equipment
  departments: [automotive, outdoors]
  kinds:
    - {kind: winch, doubt: 1, not: [boat, hand, sailing, trailer, hoist, pool, lifting, rc]}
    - {kind: recovery strap / kinetic rope / snatch strap / tow strap / recovery rope / tree saver strap, not: [ski, wakeboard, tube, boat, yoga, hammock]}
    - {kind: d ring shackle / soft shackle / bow shackle, doubt: 1, not: [paracord, bracelet, keychain, sailing, marine, boat]}
    - {kind: traction board / recovery board / traction mat, doubt: 1, not: [surfboard, boat, bath, stair, cervical]}
    - {kind: led light bar / light bar, doubt: 2, not: [strobe, emergency, tailgate, cabinet, vanity, monitor, closet, grow, aquarium, stage, dj, tv, motion, under counter, desk, bathroom, wall, gaming]}
    - {kind: off road light / led pod / led work light / driving light / offroad light, doubt: 2, not: [rechargeable, tripod, magnetic, bicycle, corded, handheld, garage, forklift]}
    - tire deflator / tyre deflator
    - {kind: portable air compressor / tire inflator, doubt: 3, not: [airbrush, pancake, co2, nailer]}
    - farm jack / off road jack
    - snatch block
    - {kind: roof top tent / rooftop tent, doubt: 1}
    - {kind: roof basket / cargo basket / roof rack, doubt: 3, not: [kayak, ski, bike, ladder]}
    - {kind: all terrain tire / mud terrain tire, doubt: 2, not: [mower, scooter, wagon, rc]}
    - {kind: skid plate, doubt: 1, not: [snowblower, blower, mower, skateboard, rc, router, saw]}
    - {kind: cb radio, doubt: 2, not: [base station]}
    - {kind: winch rope / winch cable / winch line, not: [boat, trailer, hoist]}
    - {kind: jerry can / fuel can, doubt: 2, not: [butane, chafing, mini bar]}
    - {kind: tow hook / shackle hitch receiver, doubt: 2, not: [cover, license plate, racing, decorative]}
    - {kind: tire repair kit / tire plug kit, doubt: 3, not: [bicycle, bike, mtb]}
    - {kind: lift kit / leveling kit, doubt: 2, not: [golf, tile, bed, toilet, lash, hatch, lowering, desk, chair, face, brow, mower, motorcycle, printer]}
    - {kind: grille guard / bull bar / brush guard, doubt: 1}
    - {kind: fender flare, doubt: 2}
    - {kind: rock light, not: [garden, solar, landscape, salt]}
    - {kind: vehicle awning / car awning, doubt: 2, not: [rv, replacement]}
    - {kind: folding shovel, doubt: 3}
    - rock slider
- title: Towing and Hauling @ Hitch Up and Go
  context: trailer hitches, towing and cargo control
  departments: [automotive, tools]
  kinds:
    - {kind: trailer hitch / tow bar / receiver hitch / hitch receiver, not: [bicycle, mower, bike, aircraft]}
    - {kind: ball mount, not: [camera, phone, tripod, gps, tablet, projector, microphone, monitor]}
    - hitch ball / tow ball / trailer ball
    - {kind: ratchet strap / tie down strap / ratchet tie down / cargo strap / lashing strap, not: [slackline, snowboard, luggage, battery]}
    - {kind: hitch pin / hitch lock / receiver lock, doubt: 1}
    - {kind: trailer light, not: [interior, ceiling, porch]}
    - {kind: trailer wiring harness / trailer adapter / trailer connector / trailer plug / trailer wiring kit, not: [bicycle, sewer, propane]}
    - trailer jack / jockey wheel / tongue jack
    - towing mirror / tow mirror
    - {kind: brake controller / brake control, not: [abs, bicycle, scooter, ebike, motor, motorcycle]}
    - {kind: trailer safety chain / towing safety chain, not: [door]}
    - {kind: cargo net, doubt: 2, not: [climbing, playground, motorcycle, bicycle, trunk, envelope, atv]}
    - {kind: hitch cargo carrier / hitch carrier, not: [wheelchair]}
    - {kind: loading ramp, doubt: 1, not: [wheelchair, threshold, shed]}
    - coupler lock / trailer lock
    - {kind: bungee cord, doubt: 2, not: [chair, kayak, trampoline, fitness, dock, lace, jewelry, tent pole]}
    - trailer coupler
    - {kind: hitch cover, doubt: 4, not: [novelty, skull, nfl, ncaa]}
    - weight distribution hitch / sway control
    - {kind: wheel chock, doubt: 1}
    - {kind: tow strap, doubt: 2, not: [tube, ski, wakeboard]}
    - {kind: trailer tire / trailer wheel, doubt: 1}
    - {kind: tie down anchor, doubt: 1, not: [trampoline, ground, tent, kayak, shed]}
    - hitch adapter / hitch extender
    - {kind: trailer winch, doubt: 1}
    - {kind: truck tarp / trailer tarp / cargo tarp, doubt: 1, not: [camping, hammock, shade]}
- title: Car Audio Upgrade @ Turn Up the Drive
  context: car stereos, speakers and installation parts
  departments: [electronics, automotive]
  kinds:
    - {kind: car stereo / car radio / head unit / double din receiver / single din receiver / dash receiver / car receiver, not: [cb, ham, two way, antenna, marine, boat, motorcycle]}
    - {kind: car speaker / coaxial speaker / component speaker, not: [marine, ceiling, wall, bookshelf, speakerphone, pa]}
    - car subwoofer
    - {kind: car amplifier / car amp / monoblock amplifier / mono amplifier, not: [marine, home, tube, guitar, antenna, signal booster]}
    - {kind: amp wiring kit / amplifier wiring kit / amp installation kit / amplifier installation kit, not: [guitar, tube, diy]}
    - {kind: car tweeter / car audio tweeter / component tweeter, not: [pa, dj, home theater, guitar, marine, diaphragm]}
    - {kind: subwoofer box / subwoofer enclosure / sub box, not: [home theater, pa, dj]}
    - sound deadening mat / sound deadener
    - {kind: dash kit / radio installation kit, not: [trim, wood]}
    - radio wiring harness / stereo wiring harness
    - line output converter
    - {kind: speaker wire / speaker cable, doubt: 3, not: [in wall, speakon, xlr, guitar, burial, home theater, banana, pa, dj, ts, wall]}
    - car audio capacitor
    - {kind: car equalizer, doubt: 1}
    - {kind: carplay adapter, doubt: 2}
    - {kind: car rca cable / car audio interconnect / twisted pair rca cable, doubt: 1, not: [video, composite, component, hdmi, turntable, xlr]}
    - {kind: speaker adapter / speaker bracket / speaker spacer, doubt: 1, not: [wall, ceiling, pole, soundbar, power, tripod, bookshelf, wireless, bluetooth, usb, speakon]}
    - {kind: antenna adapter, doubt: 1, not: [wifi, tv, sma, ham, bnc, uhf, cb, cellular, router, gps, scanner]}
    - {kind: anl fuse holder / agu fuse holder / car audio fuse holder, doubt: 1, not: [panel mount, pcb, din rail, solar, 5x20mm]}
    - steering wheel control interface
    - {kind: bluetooth car kit / fm transmitter, doubt: 3, not: [broadcast, speakerphone, dock connector]}
    - {kind: speaker grille, doubt: 1, not: [ceiling, guitar, cabinet, cloth, home, pa, marine]}
    - {kind: ground loop isolator, doubt: 1}
    - {kind: power distribution block, doubt: 2, not: [din rail, drone, 600v]}
    - {kind: trim removal tool, doubt: 2, not: [baseboard, flooring]}
- title: Your First Car @ Keys to Freedom
  context: everyday car accessories for new drivers
  departments: [automotive, electronics]
  kinds:
    - student driver magnet / new driver sticker / learner plate
    - {kind: steering wheel cover, not: [golf, truck, boat, tractor, semi, gaming]}
    - {kind: car seat cover / front seat cover / automotive seat cover, doubt: 1, not: [baby, infant, dog, pet, motorcycle, atv, golf, toilet, canopy, nursing, booster, tractor, forklift]}
    - car phone mount / car phone holder / vent phone mount
    - {kind: blind spot mirror, doubt: 1}
    - {kind: car keychain / car keyring / car key chain / new driver keychain, doubt: 3}
    - car air freshener
    - {kind: registration holder / car document holder, not: [boat, trailer, aircraft, motorcycle]}
    - {kind: license plate frame / license plate holder, doubt: 1, not: [motorcycle]}
    - {kind: tire gauge / tyre gauge / tyre pressure gauge, doubt: 1, not: [presta, dually]}
    - {kind: jumper cable / jump lead / booster cable, not: [breadboard, arduino, dupont, coaxial, fiber, pigtail, antenna, rf, sma, ribbon]}
    - {kind: car charger, not: [battery, ev, electric vehicle, laptop, gps, camera, 30 pin, two way radio]}
    - windshield sun shade / windscreen sunshade / windshield sunshade / car sunshade
    - {kind: car coaster, doubt: 1}
    - {kind: steering wheel lock, doubt: 1, not: [quick release, cylinder, actuator]}
    - {kind: car floor mat / all weather mat, doubt: 1}
    - car trash can
    - dash cam / dashcam
    - roadside emergency kit / car emergency kit
    - {kind: ice scraper / snow brush, not: [freezer, cream, roof]}
    - {kind: key fob cover / key fob case, doubt: 2}
    - {kind: seat belt pad / seat belt cover, doubt: 2}
    - {kind: tire inflator, doubt: 1, not: [co2, chuck]}
    - {kind: car vacuum, doubt: 2, not: [pump, gauge, brake, line]}
- title: Dent and Scratch Repair @ Make It Look New
  context: auto body repair and touch up paint
  departments: [automotive]
  kinds:
    - {kind: touch up paint / touchup paint / car paint pen / automotive paint pen, not: [appliance, wall, furniture, porcelain, cabinet, tub, guitar, golf, bicycle, gun, grill, marine, tile, wood]}
    - {kind: scratch remover / scratch repair / swirl remover, not: [wood, furniture, floor, eyeglass, watch, disc, leather, phone, screen, cd, dvd, cooktop, appliance]}
    - {kind: dent puller / dent repair kit / dent removal tool / dent repair tool / dent lifter, not: [instrument, trumpet]}
    - {kind: body filler, not: [pillow, cream]}
    - {kind: headlight restoration kit / headlight restorer, doubt: 5}
    - {kind: rubbing compound / polishing compound / cutting compound, doubt: 1, not: [jewelry, jeweler, rouge, strop]}
    - automotive primer / filler primer / etching primer / primer surfacer
    - {kind: clear coat / clearcoat, doubt: 1, not: [nail, wood, floor, epoxy, countertop, furniture, deck, concrete, craft, polyurethane]}
    - {kind: automotive sandpaper / wet dry sandpaper / automotive sanding disc, doubt: 1, not: [drywall, floor, woodworking, nail, pedicure]}
    - {kind: sanding block, doubt: 2, not: [drywall, nail]}
    - {kind: automotive masking tape / automotive refinish tape / fine line tape, doubt: 1, not: [washi, decorative, craft, colored, drafting, nail]}
    - {kind: windshield repair kit / windscreen repair kit, doubt: 5}
    - {kind: rust converter / automotive rust remover, doubt: 3}
    - bumper repair kit
    - {kind: paint spray gun / hvlp spray gun, doubt: 1, not: [airless, house, fence, wall, texture, cabinet, tanning, cake]}
    - body hammer / hammer and dolly
    - {kind: filler spreader / putty spreader, not: [drywall]}
    - glazing putty / spot putty
    - tack cloth
    - {kind: buffing pad / polishing pad, doubt: 1, not: [diamond, granite, concrete, floor, nail]}
    - {kind: car polisher / orbital polisher, doubt: 1}
    - {kind: masking paper / masking film, doubt: 1, not: [frisket, watercolor, carpet, transfer]}
    - {kind: air sander / dual action sander / da sander / pneumatic sander, doubt: 1, not: [drywall, floor, woodworking, belt]}
    - {kind: fiberglass repair kit / fiberglass resin, doubt: 2, not: [tub, shower, surfboard, pool, pipe, boat, marine]}
    - {kind: automotive spray paint, doubt: 2}
- title: Motorcycle Ride @ Suit Up, Roll Out
  context: motorcycle helmets and protective riding clothing
  departments: [automotive, clothing, sports]
  kinds:
    - {kind: motorcycle helmet / motorbike helmet / full face helmet / modular helmet / half helmet / open face helmet, not: [bicycle, mountain, ski, mtb, bmx, airsoft, paintball, skateboard, snowmobile, keychain, mini, downhill, respirator]}
    - {kind: motorcycle jacket / motorbike jacket / armored jacket, doubt: 1, not: [faux, cropped, fashion, blazer, suede]}
    - {kind: motorcycle glove / motorbike glove, not: [welding, ski, costume, medieval, gardening, cosplay]}
    - {kind: motorcycle boot / motorcycle shoe, doubt: 1, not: [heel, platform, fashion, fork, carburetor, intake, wedge]}
    - {kind: motorcycle pant / motorcycle jeans / motorcycle trouser / motorbike trouser, doubt: 1, not: [legging, jegging, fashion]}
    - {kind: motorcycle goggle / motorcycle glasses / riding glasses / motorcycle sunglasses, doubt: 1, not: [cycling glasses, steampunk]}
    - {kind: balaclava, doubt: 2, not: [knit, ski, hunting, welding, flame resistant]}
    - motorcycle back protector / motorcycle armor
    - {kind: motorcycle vest / biker vest, doubt: 1}
    - {kind: helmet visor / helmet shield, doubt: 1, not: [football, hockey, welding, hard hat, airsoft, chainsaw, bicycle, riot, medieval, ski, grinding]}
    - motorcycle knee guard / motorcycle knee pad
    - motorcycle backpack
    - motorcycle chaps
    - {kind: helmet lock, not: [bicycle lock]}
    - motorcycle rain suit
    - {kind: motorcycle intercom / helmet headset, not: [aviation, bicycle]}
    - {kind: motorcycle neck gaiter / motorcycle face mask / motorcycle neck warmer, doubt: 1}
    - {kind: motorcycle helmet liner / motorcycle skull cap / biker skull cap, doubt: 1, not: [hard hat, welding, surgical, knit, football, kufi]}
    - motorcycle ear plug
    - {kind: motorcycle helmet bag, doubt: 1, not: [equestrian, baseball, welding, ski, football, horse]}
    - motorcycle elbow guard
    - {kind: motorcycle suit, not: [pajama, costume]}
- title: Motorcycle Touring @ Two Wheels, Far Horizons
  context: motorcycle luggage and long distance comfort
  departments: [automotive, electronics]
  kinds:
    - {kind: motorcycle saddlebag / motorcycle saddle bag / motorcycle pannier / saddlebag / saddle bag, doubt: 1, not: [bicycle, horse, crossbody, purse, handbag, cycling, mtb, dog, western, road bike, mountain bike, latch, lid]}
    - {kind: tank bag, not: [scuba, oxygen, propane, aquarium, toilet, fish, water, bicycle]}
    - {kind: motorcycle tail bag / sissy bar bag / tail bag / motorcycle seat bag, not: [bicycle, cycling, horse, equine, mtb]}
    - motorcycle top case / motorcycle top box / motorcycle trunk
    - motorcycle phone mount / motorcycle phone holder
    - {kind: motorcycle intercom / helmet headset / motorcycle headset / helmet intercom, not: [aviation, bicycle]}
    - motorcycle seat cushion / motorcycle seat pad
    - motorcycle rain suit
    - {kind: motorcycle windshield / motorcycle windscreen, doubt: 1}
    - motorcycle usb charger
    - motorcycle luggage rack
    - {kind: heated grip / grip heater, doubt: 1, not: [snowmobile, snowblower, golf, steering]}
    - motorcycle gps
    - {kind: motorcycle backrest / rider backrest / passenger backrest / driver backrest, doubt: 1}
    - {kind: disc lock, doubt: 1, not: [padlock, storage unit, bicycle]}
    - highway peg / highway footpeg
    - {kind: motorcycle cover, doubt: 3}
    - {kind: motorcycle cup holder, doubt: 1}
    - motorcycle cargo net
    - {kind: throttle lock / throttle assist, doubt: 1, not: [chainsaw, trimmer]}
    - {kind: motorcycle handlebar bag / motorcycle fork bag / motorcycle tool bag, doubt: 1, not: [bicycle, cycling, scooter, stroller, mtb]}
    - motorcycle tire repair kit
    - {kind: heated jacket liner / heated motorcycle glove, doubt: 1}
    - {kind: handlebar riser, doubt: 5, not: [bicycle, mtb, stem, snowmobile]}
    - motorcycle dry bag
    - {kind: sissy bar, doubt: 1}
- title: The Motorcycle Garage @ Keep It Running Right
  context: motorcycle maintenance tools, stands and service parts
  departments: [automotive, tools]
  kinds:
    - {kind: motorcycle stand / paddock stand / swingarm stand, not: [phone, helmet, model, kickstand, side stand, display]}
    - motorcycle lift / motorcycle jack
    - {kind: motorcycle chain lube / motorcycle chain wax / motorcycle chain lubricant, not: [bicycle, chainsaw]}
    - {kind: motorcycle chain brush / motorcycle chain cleaner, not: [jewelry]}
    - {kind: battery maintainer / trickle charger / float charger, doubt: 1, not: [golf cart, forklift]}
    - motorcycle oil
    - motorcycle oil filter
    - {kind: motorcycle cover / motorbike cover, doubt: 1}
    - motorcycle brake pad
    - {kind: motorcycle chain breaker / motorcycle chain tool, not: [chainsaw]}
    - motorcycle spark plug
    - motorcycle air filter
    - motorcycle battery / powersport battery
    - {kind: tire spoon / motorcycle tire lever / bead breaker, not: [tractor, truck, bicycle]}
    - {kind: motorcycle wheel chock, doubt: 1}
    - {kind: carburetor cleaning tool / carburetor synchronizer, doubt: 1}
    - {kind: motorcycle chain / o ring chain, doubt: 1, not: [wallet, necklace, bracelet, lock, keychain]}
    - {kind: motorcycle sprocket / rear sprocket / front sprocket, doubt: 1, not: [bicycle, chainsaw, kart, mtb, mower, conveyor]}
    - {kind: fork oil, not: [bicycle, mtb]}
    - {kind: fork seal, not: [bicycle, mtb]}
    - {kind: brake fluid, doubt: 2, not: [bicycle, mineral, reservoir, tester, mtb]}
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
    - {kind: motocross helmet / dirt bike helmet / off road helmet / mx helmet / atv helmet, not: [mtb, bicycle]}
    - motocross goggle / dirt bike goggle / mx goggle / atv goggle / off road goggle
    - motocross boot / dirt bike boot / mx boot / off road boot
    - motocross glove / dirt bike glove / mx glove / atv glove
    - motocross jersey / dirt bike jersey / mx jersey
    - motocross pant / dirt bike pant / mx pant
    - motocross chest protector / roost guard / roost deflector / motorcycle body armor
    - motocross knee guard / motocross knee pad
    - motocross neck brace
    - {kind: dirt bike stand, not: [kickstand]}
    - {kind: dirt bike handguard / motocross hand guard / atv handguard / motorcycle handguard, not: [rifle, rail]}
    - dirt bike tire / motocross tyre
    - dirt bike grip / motocross grip / mx grip / atv grip
    - {kind: motorcycle ramp / atv ramp / dirt bike ramp, doubt: 1, not: [wheelchair, shed, mower, threshold, fingerboard]}
    - {kind: motorcycle tie down / dirt bike tie down / motorcycle tie down strap, doubt: 1, not: [kayak, boat, surfboard, car hauler, e track]}
    - {kind: motocross goggle lens / mx goggle lens / goggle tear off, not: [ski, snow, swim]}
    - motocross elbow guard
    - {kind: hydration pack, doubt: 3, not: [running, rave, electrolyte, hiking, tactical, ski]}
    - motocross sock / mx sock
    - {kind: kidney belt, doubt: 1, not: [warmer, heating]}
    - dirt bike foot peg
    - dirt bike air filter
    - dirt bike graphics
    - {kind: gas can / utility jug, doubt: 4, not: [butane, camping, chafing, marine]}

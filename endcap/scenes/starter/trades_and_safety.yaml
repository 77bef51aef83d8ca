# Model-written starter scenes: trades, labs, safety and emergencies.
- title: On the Job Site @ Dressed for a Hard Day
  context: construction workwear and personal protective equipment
  departments: [industrial, tools, clothing]
  not: [kids, costume]
  kinds:
    - {kind: hard hat / hardhat / safety helmet, not: [bicycle, skate, equestrian, scooter, party, keychain, sticker, climbing]}
    - {kind: safety vest / hi vis vest / reflective vest / high visibility vest, not: [running, cycling, swim, crossing]}
    - steel toe boot / safety boot / work boot
    - {kind: work glove / cut resistant glove / coated glove / mechanic glove / safety glove, not: [kitchen, gardening, disposable, food, oyster]}
    - {kind: safety glasses / safety eyewear / safety goggles / protective eyewear, not: [laser, lab, shooting, racquetball, pickleball]}
    - hearing protection earmuff / ear defender / safety earmuff
    - {kind: tool belt / tool pouch, doubt: 1, not: [garden, salon, florist, nurse, bicycle]}
    - {kind: cargo work pants / work trousers / work pants / carpenter pants, doubt: 1, not: [dress, office, yoga, scrub, chef]}
    - {kind: hi vis jacket / high visibility jacket, doubt: 1}
    - {kind: work knee pad / knee pad / kneepad, doubt: 2, not: [volleyball, skate, dance, yoga, basketball, motorcycle, wrestling, gardening]}
    - {kind: safety harness / full body harness, not: [toddler, treestand, hunting, racing, lingerie, wheelchair]}
    - {kind: respirator / dust mask, doubt: 2, not: [cycling, fashion, surgical, cpap]}
    - {kind: coverall, doubt: 2, not: [baby, ski, doll]}
    - jobsite radio
    - {kind: earplug / ear plug, doubt: 2, not: [swim, sleep, gauge, concert, musician, airplane, snoring, music, guitar, fidelity, party, motorcycle, sleeping, swimming]}
    - {kind: face shield, doubt: 3, not: [medical, dental, gaiter, sun, motorcycle, anti spit, cpr, fishing]}
    - {kind: hi vis shirt / high visibility shirt / safety shirt / long sleeve work shirt / button work shirt, doubt: 2, not: [blouse, dress, office, chef, bowling, funny]}
    - {kind: bib overall, doubt: 2, not: [ski, snow, denim short, maternity, fashion, fishing]}
    - hard hat liner / hard hat sweatband
    - {kind: back support belt, doubt: 2, not: [maternity, pregnancy, posture, gym]}
    - shock absorbing lanyard
    - {kind: work jacket, doubt: 2, not: [blazer, office, chef, scrub]}
- title: In the Machine Shop @ Right to the Thousandth
  context: metalworking cutting tools and precision measurement
  departments: [industrial, tools]
  kinds:
    - {kind: digital caliper / dial caliper / vernier caliper / electronic caliper, not: [body fat, plastic, carbon fiber, brake, ekg]}
    - micrometer
    - dial indicator / test indicator
    - {kind: end mill / endmill, not: [wood, woodworking]}
    - tap die set / hand tap / spiral point tap / spiral flute tap / threading die / tap wrench
    - carbide insert / turning insert / milling insert / threading insert
    - {kind: collet, not: [router, tig, rotary tool, nail, valve]}
    - milling vise / machine vice
    - {kind: metal lathe, not: [wood]}
    - {kind: reamer, not: [citrus, lemon, pipe, bead, juicer, pex, violin, orange, nut, endodontic, dental, lime]}
    - {kind: center drill, not: [woodworking]}
    - gauge block / gage block
    - edge finder
    - machinist square
    - {kind: deburring tool, not: [pvc, copper pipe, reloading]}
    - boring bar
    - jobber drill bit / jobber drill / screw machine drill
    - {kind: countersink / counterbore, doubt: 2, not: [wood, woodworking, deck]}
    - {kind: drill chuck / lathe chuck, doubt: 2, not: [impact driver, hex shank, sds, wood]}
    - lathe tool holder / boring tool holder / turning tool holder
    - {kind: feeler gauge / thickness gauge, doubt: 2, not: [paint, coating, guitar, paper]}
    - {kind: pin gauge / plug gauge / pin gage / plug gage, not: [spark, ear, piercing]}
    - {kind: height gauge / depth gauge / height gage / depth gage, not: [tire, tread, chainsaw, scuba, router, guitar, saw]}
    - {kind: v block, not: [brake, engine]}
    - indicator magnetic base / dial indicator stand
    - milling cutter / slitting saw
- title: The HVAC Service Call @ Keep the Air Right
  context: heating and air conditioning service tools
  departments: [industrial, tools]
  kinds:
    - {kind: manifold gauge / refrigeration gauge, not: [automotive, boost, car]}
    - hvac vacuum pump / refrigerant vacuum pump
    - refrigerant leak detector
    - refrigerant scale
    - {kind: flaring tool, not: [brake]}
    - {kind: tube bender / tubing bender, doubt: 3, not: [brake, conduit, roll cage, exhaust, fuel, handrail]}
    - fin comb
    - {kind: manometer, not: [blood pressure, sphygmomanometer, tire, radon]}
    - {kind: anemometer / airflow meter, doubt: 2, not: [weather station, sailing, mass, windsurfing, kite, drone, shooting]}
    - {kind: clamp meter / multimeter, doubt: 2, not: [automotive]}
    - {kind: infrared thermometer, doubt: 2, not: [forehead, ear, baby, fever, medical, pizza, cooking, kitchen, food, grill, body]}
    - {kind: run capacitor / start capacitor / motor capacitor, doubt: 1, not: [ceiling fan, pool, washer, garage door, generator]}
    - {kind: aluminum foil tape / foil tape, doubt: 1, not: [copper, stained glass, guitar]}
    - {kind: tin snips / aviation snips, doubt: 1}
    - {kind: valve core remover, doubt: 1, not: [tire, bicycle, presta]}
    - {kind: charging hose / refrigerant hose, not: [automotive, car, paintball]}
    - {kind: contactor, doubt: 2, not: [winch, golf, lighting, din rail]}
    - {kind: thermostat, doubt: 1, not: [engine, oven, dryer, refrigerator, aquarium, coolant, housing, reptile, water heater, fryer, outboard, seedling, incubator, grill, heat mat, radiator]}
    - {kind: condensate pump, doubt: 1}
    - {kind: blower motor / condenser fan motor, doubt: 1, not: [car, automotive, truck, sedan, resistor, leaf, dryer, cabin]}
    - furnace filter / hvac filter
    - {kind: furnace igniter / hot surface ignitor, doubt: 1}
    - filter drier
    - {kind: tubing cutter / tube cutter, doubt: 1, not: [exhaust, brake, glass, pex]}
    - {kind: swaging tool, doubt: 1, not: [wire rope, cable, railing, bullet]}
- title: At the Lab Bench @ Measure, Mix, Observe
  context: laboratory glassware and scientific instruments
  departments: [industrial]
  kinds:
    - {kind: beaker, not: [sippy, mug, toothbrush, wine, bong]}
    - erlenmeyer flask / conical flask / volumetric flask / boiling flask / round bottom flask / filtering flask
    - {kind: graduated cylinder / measuring cylinder, not: [kids]}
    - {kind: test tube / culture tube, not: [shot, vase, propagation, candy, party]}
    - {kind: test tube rack / tube rack, not: [shot, spice, paint, kayak]}
    - {kind: pipette / pipet / pipettor, not: [cupcake, dessert, flea, essential oil, craft, perfume]}
    - {kind: lab coat, not: [costume, kids]}
    - {kind: lab goggles / splash goggles / safety goggles, doubt: 1}
    - {kind: nitrile glove, doubt: 1, not: [mechanic, coated, gardening, work]}
    - magnetic stirrer / hotplate stirrer
    - {kind: analytical balance / lab scale / precision balance, not: [bike, wheel]}
    - {kind: ph meter / ph test strip, doubt: 1, not: [soil, pool, urine, saliva, vaginal, aquarium]}
    - petri dish
    - {kind: microscope, doubt: 1, not: [kids, soldering, coin, jeweler, ear, phone, toy, pocket]}
    - microscope slide
    - {kind: wash bottle, not: [car, body, peri, tattoo, lash]}
    - centrifuge tube / microcentrifuge tube
    - pipette tip / pipet tip
    - {kind: filter paper, not: [coffee, tea, fryer, espresso, air, cigarette, rolling, vacuum, oil, grease]}
    - lab funnel / buchner funnel
    - burette / buret
    - reagent bottle / media bottle
    - {kind: sample vial / glass vial, doubt: 1, not: [perfume, necklace, pendant, wishing, cork]}
    - {kind: stir bar, not: [cocktail, coffee]}
    - bunsen burner
    - lab clamp / lab support stand / retort stand
    - {kind: crucible / evaporating dish, doubt: 1, not: [graphite, gold, furnace, jewelry]}
    - lab spatula
    - {kind: centrifuge, not: [honey, juicer, oil]}
    - syringe filter
- title: On the Nursing Shift @ Ready for Twelve Hours
  context: nursing uniforms and clinical instruments
  departments: [health, clothing, industrial, office]
  not: [toy, costume, kids]
  kinds:
    - {kind: stethoscope, not: [mechanic, automotive, engine, veterinary]}
    - {kind: scrub top / scrub set / scrub shirt, not: [body, sugar, lip, exfoliating, brush]}
    - scrub pants / scrub trousers
    - nursing shoe / nursing clog / nurse shoe
    - {kind: compression sock, doubt: 2, not: [running, soccer, ski, embolism, plantar, athletic, cycling, flight, sleeve]}
    - {kind: badge reel / badge holder, doubt: 2, not: [police, teacher, cruise, sheriff, halloween, christmas]}
    - {kind: medical penlight / nurse pen light / penlight, not: [tactical, uv, mechanic]}
    - bandage scissors / trauma shears
    - nurse watch
    - {kind: scrub cap, not: [brush, sponge]}
    - {kind: sphygmomanometer / blood pressure cuff, doubt: 2, not: [replacement, wrist]}
    - {kind: pulse oximeter, doubt: 2}
    - nursing clipboard
    - {kind: exam glove / examination glove / medical glove, doubt: 1}
    - scrub jacket
    - {kind: otoscope, doubt: 4, not: [wax removal, veterinary]}
    - {kind: reflex hammer, doubt: 2}
    - {kind: medical thermometer / oral thermometer, doubt: 2, not: [basal, veterinary, ovulation, baby, pacifier]}
    - {kind: surgical mask / procedure mask, doubt: 1}
    - {kind: medical tape / surgical tape, doubt: 1, not: [eyelash, lash, wig, athletic, sports, kinesiology]}
    - stethoscope case / stethoscope tag
    - {kind: hemostat, doubt: 2, not: [fishing, fly]}
- title: Weathering a Power Outage @ Lights On, Phones Charged
  context: backup power and emergency lighting for outages
  departments: [tools, electronics, outdoors, garden]
  kinds:
    - {kind: portable generator / inverter generator / gas generator / watt generator / standby generator, not: [ozone, signal, steam, hydrogen, oxygen, smoke]}
    - portable power station / solar generator
    - {kind: flashlight / led torch, doubt: 1, not: [uv, weapon, bike, diving, rifle, hunting, pistol, blacklight, keychain, projector]}
    - {kind: emergency lantern / camping lantern / led lantern / rechargeable lantern, not: [wall, post, hanging, paper, decorative, christmas, garden, flameless]}
    - emergency radio / hand crank radio / weather radio
    - {kind: power bank / portable battery charger / external battery pack / portable phone charger, doubt: 1, not: [car battery, aa, camera, automotive]}
    - {kind: aa battery / alkaline battery, doubt: 1, not: [button, coin, lr44, 12v, holder, charger, hearing, watch, camera]}
    - {kind: headlamp / head torch, doubt: 1, not: [car, assembly, bulb, headlight assembly, motorcycle, driver side, halogen, dental]}
    - {kind: emergency light bulb / power failure light / emergency light, doubt: 2, not: [vehicle, strobe, exit, truck, beacon, roadside, dash]}
    - {kind: portable solar panel / solar charger, doubt: 1, not: [camera, doorbell, trickle, fence, gate, aa, maintainer, garden]}
    - emergency candle
    - generator cord
    - {kind: uninterruptible power supply / battery backup, doubt: 1, not: [sump, garage, alarm clock, replacement]}
    - {kind: power inverter, doubt: 2, not: [grid tie, tailgate, lcd, backlight, laptop]}
    - {kind: heavy duty extension cord / outdoor extension cord / 12 gauge extension cord, doubt: 2, not: [usb, audio, phone, hdmi, headphone, christmas, ethernet, dc]}
    - {kind: transfer switch, not: [rv, kvm, usb, case]}
    - power inlet box
    - {kind: d cell battery / c cell battery / aaa battery, doubt: 1, not: [charger, holder]}
    - {kind: battery powered fan / rechargeable fan, doubt: 2, not: [neck, stroller, lash]}
    - {kind: gas can / fuel can, doubt: 2, not: [motorcycle, rc]}
    - {kind: oil lamp / hurricane lamp, doubt: 2, not: [essential, diffuser, puja, electric]}
    - {kind: glow stick / light stick, doubt: 4, not: [party, fishing, foam, bracelet, concert, photography]}
- title: Packing a Go Bag @ Ready to Leave in Minutes
  context: emergency preparedness and evacuation survival items
  departments: [outdoors, health, tools, grocery]
  kinds:
    - {kind: emergency survival kit / earthquake kit / survival kit / emergency kit, doubt: 1, not: [roadside, wedding, car, bride, gag, teacher, bridesmaid, novelty, tire, birthday, hangover, funny, mom, nurse, office]}
    - {kind: first aid kit, doubt: 2, not: [cabinet, refill, wall, pet, dog, sports, industrial, osha, office]}
    - emergency blanket / mylar blanket / survival blanket / space blanket
    - {kind: emergency food / emergency ration / survival food / freeze dried meal, doubt: 1}
    - emergency water pouch
    - water purification tablet
    - water filter straw / portable water filter
    - emergency whistle / safety whistle / survival whistle
    - hand crank radio / emergency radio / weather radio
    - {kind: emergency poncho / rain poncho, doubt: 1, not: [stroller, wheelchair, golf, fashion, stadium]}
    - waterproof match
    - {kind: light stick / glow stick, doubt: 2, not: [party, fishing, foam, bracelet, concert, photography]}
    - emergency sleeping bag / emergency bivy
    - waterproof document bag
    - {kind: n95 mask / n95 respirator / dust mask, doubt: 2, not: [cycling, fashion, gaiter]}
    - {kind: flashlight, doubt: 3, not: [weapon, uv, diving, rifle, pistol, hunting, projector, work light]}
    - {kind: hand warmer, doubt: 3, not: [muff, football, golf, stroller, fingerless, mug, rechargeable, electric]}
    - bug out bag / survival backpack
    - {kind: collapsible water container, doubt: 2}
    - {kind: survival multitool / emergency multitool, doubt: 1, not: [car, window breaker]}
- title: Fire Safety at Home @ Be Ready Before the Alarm
  context: smoke alarms and household fire protection
  departments: [tools, industrial, home, office]
  not: [hidden, spy, toy]
  kinds:
    - {kind: smoke alarm / smoke detector / fire alarm, doubt: 1, not: [pull station, strobe horn, duct, panel, commercial, addressable, fake]}
    - {kind: carbon monoxide alarm / carbon monoxide detector / co alarm / co detector, not: [aircraft, handheld]}
    - {kind: fire extinguisher, doubt: 1, not: [marine, jeep, utv, roll bar, novelty, racing, lighter]}
    - {kind: fire blanket, not: [welding, fleece, throw, pit, picnic, firefighter]}
    - escape ladder
    - fireproof safe / fire safe / fire chest / fire resistant safe
    - fireproof document bag
    - {kind: heat alarm / heat detector, doubt: 1, not: [thermal imaging]}
    - {kind: natural gas detector / gas leak detector / gas alarm, doubt: 2, not: [refrigerant, freon, halogen]}
    - {kind: fire extinguisher bracket, doubt: 1, not: [roll bar, jeep, utv, vehicle, seat]}
    - smoke escape hood
    - {kind: dryer vent brush, doubt: 2}
    - {kind: fireplace screen / fire guard / spark guard, doubt: 2, not: [lighter]}
    - {kind: smoke detector tester, doubt: 1}
    - {kind: 9v battery / 9 volt battery, doubt: 5, not: [clip, connector, holder]}
    - {kind: chimney brush, doubt: 3}
    - {kind: fire caulk / firestop sealant, doubt: 4}
    - {kind: hearth rug / ember mat, doubt: 3, not: [grill, fire pit]}
- title: Keeping Home Secure @ Lock Up, Rest Easy
  context: home security cameras, alarms and locks
  departments: [tools, electronics, industrial]
  not: [hidden, spy, car]
  kinds:
    - {kind: security camera / cctv camera / surveillance camera / ip camera / dome camera / bullet camera, not: [backup, baby, body, inspection, trail, dash]}
    - video doorbell
    - {kind: home alarm system / burglar alarm / security system / alarm system, doubt: 1, not: [motorcycle, bike, bedwetting, medical, vehicle]}
    - {kind: door alarm / window alarm / door sensor / window sensor, doubt: 1, not: [refrigerator, freezer, fridge, dryer, washer]}
    - {kind: motion sensor floodlight / security light / motion light, doubt: 1, not: [closet, cabinet, toilet, night light, stair]}
    - deadbolt / dead bolt
    - door security bar / door reinforcement lock
    - {kind: window lock, doubt: 1, not: [switch, child, baby]}
    - {kind: home safe / security safe, not: [gun, pistol, rifle]}
    - {kind: key lock box / key safe / lockbox, doubt: 1, not: [medication, cash, refrigerator, thermostat, phone]}
    - door viewer / peephole
    - {kind: door chain / door guard, doubt: 1, not: [edge, bumper, finger, pinch, scratch, draft]}
    - {kind: padlock, doubt: 3, not: [luggage, tsa, diary, lockout, locker, necklace, heart, gym, mini, cable, trailer]}
    - driveway alarm
    - security dvr / nvr / surveillance dvr
    - {kind: motion detector / motion sensor, doubt: 2, not: [faucet, trash, switch, arduino, module, night light, closet, soap, toilet, under cabinet, prop, halloween]}
    - {kind: security sign / surveillance sign, not: [employee, shoplifter, store]}
    - {kind: alarm siren, doubt: 1, not: [motorcycle, police, personal, vehicle]}
    - {kind: keypad lock / smart lock, not: [cabinet, locker, bike, drawer, luggage, padlock, gun]}
    - {kind: sliding door lock / patio door lock, doubt: 1, not: [child, baby, closet, showcase, barn, van]}
    - glass break sensor
    - {kind: light timer, doubt: 4, not: [aquarium, grow, reptile, christmas]}
- title: A Safer Workplace @ Everyone Goes Home Well
  context: workplace safety signs and emergency response equipment
  departments: [industrial, tools, office, health]
  kinds:
    - {kind: first aid cabinet / first aid kit, doubt: 1, not: [camping, hiking, travel, survival, car, pet, dog, baby, mini, boat]}
    - {kind: eyewash station / eye wash station / eyewash, not: [contact lens, cup]}
    - wet floor sign
    - {kind: exit sign, not: [novelty, decor, vintage]}
    - {kind: caution tape / barricade tape / warning tape / hazard tape / floor marking tape, not: [party, halloween, birthday]}
    - {kind: traffic cone / safety cone, not: [soccer, agility, party, sports]}
    - {kind: spill kit / absorbent pad / sorbent pad / absorbent sock, not: [incontinence, bed, puppy, nursing, meat, commode]}
    - lockout tagout kit / lockout padlock / lockout hasp / breaker lockout / valve lockout
    - {kind: anti slip tape / non slip tape / traction tape, doubt: 1, not: [bathtub, rug, racket, hockey, shoe]}
    - {kind: fire extinguisher, not: [boat, marine, novelty]}
    - {kind: floor cord cover / cable ramp / cable protector, doubt: 1, not: [charger, phone, chewing, sleeve, spiral, wall, tv]}
    - {kind: convex safety mirror / convex mirror, not: [blind spot car, rearview, side view, decorative, stick on]}
    - cpr mask
    - defibrillator
    - {kind: ppe sign / hazard sign / safety sign / danger sign / caution sign / warning sign / osha sign, doubt: 1, not: [funny, novelty, beware, gamer, pool, surveillance]}
    - {kind: safety glasses / safety goggles, not: [shooting, kids, racquetball, pickleball]}
    - {kind: hard hat, not: [costume, kids, party, toy]}
    - {kind: earplug / ear plug, doubt: 1, not: [swim, sleep, gauge, concert, airplane, sleeping, snoring, swimming, musician, music, fidelity, motorcycle]}
    - {kind: safety vest, not: [running, cycling, swim, kids]}
    - {kind: anti fatigue mat, doubt: 1, not: [kitchen, salon]}
    - safety tag / danger tag
    - {kind: warning label / safety label, doubt: 1, not: [funny, suffocation, candle, shipping]}
    - {kind: sharps container, doubt: 2, not: [travel, pocket]}
    - {kind: emergency light, doubt: 1, not: [vehicle, strobe, truck, camping, roadside, dash, bulb, marine]}
    - {kind: safety cabinet / safety can, not: [baby, child, opener]}

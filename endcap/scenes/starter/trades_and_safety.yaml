# Model-written starter scenes: trades, labs, safety and emergencies.
- title: On the Job Site @ Dressed for a Hard Day
  context: construction workwear and personal protective equipment
  departments: [industrial, tools, clothing]
  not: [kids, costume]
  kinds:
    - {kind: hard hat / hardhat / safety helmet, not: [bicycle, skate, equestrian, scooter]}
    - {kind: safety vest / hi vis vest / reflective vest / high visibility vest, not: [running, cycling, swim, crossing]}
    - steel toe boot / safety boot / work boot
    - {kind: work glove / cut resistant glove / coated glove / mechanic glove / safety glove, not: [kitchen, gardening, disposable, food, oyster]}
    - {kind: safety glasses / safety eyewear / safety goggles / protective eyewear, not: [laser, lab, shooting, racquetball, pickleball]}
    - hearing protection earmuff / ear defender / safety earmuff
    - {kind: tool belt / tool pouch, not: [garden, salon, florist, nurse, bicycle]}
    - {kind: cargo work pants / work trousers / work pants / carpenter pants, not: [dress, office, yoga, scrub, chef]}
    - hi vis jacket / high visibility jacket
    - {kind: work knee pad / knee pad / kneepad, not: [volleyball, skate, dance, yoga, basketball, motorcycle, wrestling, gardening]}
    - {kind: safety harness / full body harness, not: [toddler, treestand, hunting, racing, lingerie, wheelchair]}
    - {kind: respirator / dust mask, not: [cycling, fashion, surgical]}
    - {kind: coverall, not: [baby]}
    - jobsite radio
    - {kind: earplug / ear plug, not: [swim, sleep, gauge, concert, musician, airplane, snoring]}
    - {kind: face shield, not: [medical, dental, gaiter, sun, motorcycle]}
    - {kind: work shirt / hi vis shirt, not: [blouse, dress, office, chef, bowling]}
    - {kind: bib overall, not: [ski, snow, denim short, maternity]}
    - hard hat liner / hard hat sweatband
    - {kind: back support belt, not: [maternity, pregnancy, posture, gym]}
    - shock absorbing lanyard
    - {kind: work jacket, not: [blazer, office, chef, scrub]}
- title: In the Machine Shop @ Right to the Thousandth
  context: metalworking cutting tools and precision measurement
  departments: [industrial, tools]
  kinds:
    - {kind: digital caliper / dial caliper / vernier caliper / electronic caliper, not: [body fat, plastic, carbon fiber]}
    - micrometer
    - dial indicator / test indicator
    - end mill / endmill
    - tap die set / hand tap / spiral point tap / spiral flute tap / threading die / tap wrench
    - carbide insert / turning insert / milling insert / threading insert
    - {kind: collet, not: [router, tig, rotary tool, nail, valve]}
    - milling vise / machine vice
    - metal lathe
    - {kind: reamer, not: [citrus, lemon, pipe, bead, juicer, pex, violin, orange]}
    - {kind: center drill, not: [woodworking]}
    - gauge block / gage block
    - edge finder
    - machinist square
    - {kind: deburring tool, not: [pvc, copper pipe, reloading]}
    - boring bar
    - jobber drill bit / jobber drill / screw machine drill
    - {kind: countersink / counterbore, not: [wood, woodworking, deck]}
    - {kind: drill chuck / lathe chuck, not: [impact driver, hex shank, sds, wood]}
    - lathe tool holder / boring tool holder / turning tool holder
    - {kind: feeler gauge / thickness gauge, not: [paint, coating, guitar, paper]}
    - {kind: pin gauge / plug gauge / pin gage / plug gage, not: [spark, ear, piercing]}
    - {kind: height gauge / depth gauge / height gage / depth gage, not: [tire, tread, chainsaw, scuba, router, guitar, saw]}
    - {kind: v block, not: [brake, engine]}
    - indicator magnetic base / dial indicator stand
    - milling cutter / slitting saw
- title: The HVAC Service Call @ Keep the Air Right
  context: heating and air conditioning service tools
  departments: [industrial, tools]
  kinds:
    - {kind: manifold gauge / refrigeration gauge, not: [automotive, boost]}
    - hvac vacuum pump / refrigerant vacuum pump
    - refrigerant leak detector
    - refrigerant scale
    - {kind: flaring tool, not: [brake]}
    - {kind: tube bender / tubing bender, not: [brake, conduit, roll cage, exhaust]}
    - fin comb
    - {kind: manometer, not: [blood pressure, sphygmomanometer, tire, radon]}
    - {kind: anemometer / airflow meter, not: [weather station, sailing, mass]}
    - clamp meter / multimeter
    - {kind: infrared thermometer, not: [forehead, ear, baby, fever, medical, pizza, cooking]}
    - {kind: run capacitor / start capacitor / motor capacitor, not: [ceiling fan, pool, washer, garage door, generator]}
    - {kind: aluminum foil tape / foil tape, not: [copper, stained glass, guitar]}
    - tin snips / aviation snips
    - {kind: valve core remover, not: [tire, bicycle, presta]}
    - charging hose / refrigerant hose
    - {kind: contactor, not: [winch, golf, lighting, din rail]}
    - {kind: thermostat, not: [engine, oven, dryer, refrigerator, aquarium, coolant, housing, reptile, water heater, fryer, outboard, seedling]}
    - condensate pump
    - {kind: blower motor / condenser fan motor, not: [car, automotive, truck, sedan, resistor, leaf, dryer, cabin]}
    - furnace filter / hvac filter
    - furnace igniter / hot surface ignitor
    - filter drier
    - {kind: tubing cutter / tube cutter, not: [exhaust, brake, glass, pex]}
    - {kind: swaging tool, not: [wire rope, cable, railing, bullet]}
- title: At the Lab Bench @ Measure, Mix, Observe
  context: laboratory glassware and scientific instruments
  departments: [industrial]
  kinds:
    - {kind: beaker, not: [sippy, mug, toothbrush, wine, bong]}
    - erlenmeyer flask / conical flask / volumetric flask / boiling flask / round bottom flask / filtering flask
    - graduated cylinder / measuring cylinder
    - {kind: test tube / culture tube, not: [shot, vase, propagation, candy, party]}
    - {kind: test tube rack / tube rack, not: [shot, spice, paint, kayak]}
    - {kind: pipette / pipet / pipettor, not: [cupcake, dessert, flea, essential oil]}
    - lab coat
    - lab goggles / splash goggles / safety goggles
    - {kind: nitrile glove, not: [mechanic, coated, gardening, work]}
    - magnetic stirrer / hotplate stirrer
    - {kind: analytical balance / lab scale / precision balance, not: [bike, wheel]}
    - {kind: ph meter / ph test strip, not: [soil, pool, urine, saliva, vaginal, aquarium]}
    - petri dish
    - {kind: microscope, not: [kids, soldering, coin, jeweler, ear]}
    - microscope slide
    - {kind: wash bottle, not: [car, body, peri, tattoo, lash]}
    - centrifuge tube / microcentrifuge tube
    - pipette tip / pipet tip
    - {kind: filter paper, not: [coffee, tea, fryer, espresso, air]}
    - lab funnel / buchner funnel
    - burette / buret
    - reagent bottle / media bottle
    - {kind: sample vial / glass vial, not: [perfume, necklace, pendant, wishing, cork]}
    - {kind: stir bar, not: [cocktail, coffee]}
    - bunsen burner
    - lab clamp / lab support stand / retort stand
    - {kind: crucible / evaporating dish, not: [graphite, gold, furnace, jewelry]}
    - lab spatula
    - {kind: centrifuge, not: [honey, juicer, oil]}
    - syringe filter
- title: On the Nursing Shift @ Ready for Twelve Hours
  context: nursing uniforms and clinical instruments
  departments: [health, clothing, industrial, office]
  not: [toy, costume, kids]
  kinds:
    - stethoscope
    - {kind: scrub top / scrub set / scrub shirt, not: [body, sugar, lip, exfoliating, brush]}
    - scrub pants / scrub trousers
    - nursing shoe / nursing clog / nurse shoe
    - {kind: compression sock, not: [running, soccer, ski, embolism, plantar]}
    - {kind: badge reel / badge holder, not: [police, teacher, cruise, sheriff]}
    - {kind: medical penlight / nurse pen light / penlight, not: [tactical, uv, mechanic]}
    - bandage scissors / trauma shears
    - nurse watch
    - scrub cap
    - sphygmomanometer / blood pressure cuff
    - pulse oximeter
    - nursing clipboard
    - exam glove / examination glove / medical glove
    - scrub jacket
    - lab coat
    - {kind: otoscope, not: [wax removal, veterinary]}
    - reflex hammer
    - {kind: medical thermometer / oral thermometer, not: [basal, veterinary, ovulation]}
    - surgical mask / procedure mask
    - {kind: medical tape / surgical tape, not: [eyelash, lash, wig]}
    - stethoscope case / stethoscope tag
    - {kind: hemostat, not: [fishing, fly]}
- title: Weathering a Power Outage @ Lights On, Phones Charged
  context: backup power and emergency lighting for outages
  departments: [tools, electronics, outdoors, garden]
  kinds:
    - {kind: portable generator / inverter generator / gas generator / watt generator / standby generator, not: [ozone, signal, steam, hydrogen, oxygen, smoke]}
    - portable power station / solar generator
    - {kind: flashlight / led torch, not: [uv, weapon, bike, diving, rifle, hunting, pistol, blacklight]}
    - {kind: emergency lantern / camping lantern / led lantern / rechargeable lantern, not: [wall, post, hanging, paper, decorative, christmas, garden, flameless]}
    - emergency radio / hand crank radio / weather radio
    - power bank / portable charger
    - {kind: aa battery / alkaline battery, not: [button, coin, lr44, 12v, holder]}
    - {kind: headlamp / head torch, not: [car, assembly, bulb, headlight assembly, motorcycle, driver side, halogen, dental]}
    - {kind: emergency light bulb / power failure light / emergency light, not: [vehicle, strobe, exit, truck, beacon, roadside, dash]}
    - {kind: portable solar panel / solar charger, not: [camera, doorbell, trickle, fence, gate]}
    - emergency candle
    - generator cord
    - {kind: uninterruptible power supply / battery backup, not: [sump, garage, alarm clock, replacement]}
    - {kind: power inverter, not: [grid tie]}
    - {kind: extension cord, not: [usb, audio, phone, hdmi, headphone, christmas, ethernet, dc]}
    - {kind: transfer switch, not: [rv, kvm, usb, case]}
    - power inlet box
    - d battery / 9v battery / aaa battery
    - {kind: battery powered fan / rechargeable fan, not: [neck, stroller, lash]}
    - {kind: gas can / fuel can, not: [motorcycle, rc]}
    - {kind: oil lamp / hurricane lamp, not: [essential, diffuser, puja, electric]}
    - {kind: glow stick / light stick, not: [party, fishing, foam, bracelet, concert, photography]}
- title: Packing a Go Bag @ Ready to Leave in Minutes
  context: emergency preparedness and evacuation survival items
  departments: [outdoors, health, tools, grocery]
  kinds:
    - {kind: emergency survival kit / earthquake kit / survival kit / emergency kit, not: [roadside, wedding, car, bride, gag, teacher, bridesmaid, novelty, tire]}
    - {kind: first aid kit, not: [cabinet, refill, wall]}
    - emergency blanket / mylar blanket / survival blanket / space blanket
    - emergency food / emergency ration / survival food / freeze dried meal
    - emergency water pouch
    - water purification tablet
    - water filter straw / portable water filter
    - emergency whistle / safety whistle / survival whistle
    - hand crank radio / emergency radio / weather radio
    - {kind: emergency poncho / rain poncho, not: [stroller, wheelchair]}
    - waterproof match
    - {kind: light stick / glow stick, not: [party, fishing, foam, bracelet, concert, photography]}
    - emergency sleeping bag / emergency bivy
    - waterproof document bag
    - {kind: n95 mask / n95 respirator / dust mask, not: [cycling, fashion, gaiter]}
    - {kind: flashlight, not: [weapon, uv, diving, rifle, pistol, hunting]}
    - {kind: hand warmer, not: [muff, football, golf, stroller, fingerless, mug]}
    - bug out bag / survival backpack
    - collapsible water container
- title: Fire Safety at Home @ Be Ready Before the Alarm
  context: smoke alarms and household fire protection
  departments: [tools, industrial, home, office]
  not: [hidden, spy, toy]
  kinds:
    - {kind: smoke alarm / smoke detector / fire alarm, not: [pull station, strobe horn, duct, panel]}
    - {kind: carbon monoxide alarm / carbon monoxide detector / co alarm / co detector, not: [aircraft, handheld]}
    - {kind: fire extinguisher, not: [marine, jeep, utv, roll bar, novelty]}
    - {kind: fire blanket, not: [welding, fleece, throw]}
    - escape ladder
    - fireproof safe / fire safe / fire chest / fire resistant safe
    - fireproof document bag
    - {kind: heat alarm / heat detector, not: [thermal imaging]}
    - {kind: natural gas detector / gas leak detector / gas alarm, not: [refrigerant, freon, halogen]}
    - {kind: fire extinguisher bracket, not: [roll bar, jeep, utv, vehicle, seat]}
    - smoke escape hood
    - dryer vent brush
    - {kind: fireplace screen / fire guard / spark guard, not: [lighter]}
    - smoke detector tester
    - {kind: 9v battery / 9 volt battery, not: [clip, connector, holder]}
    - chimney brush
    - fire caulk / firestop sealant
    - {kind: hearth rug / ember mat, not: [grill, fire pit]}
- title: Keeping Home Secure @ Lock Up, Rest Easy
  context: home security cameras, alarms and locks
  departments: [tools, electronics, industrial]
  not: [hidden, spy, car]
  kinds:
    - {kind: security camera / cctv camera / surveillance camera / ip camera / dome camera / bullet camera, not: [backup, baby, body, inspection]}
    - video doorbell
    - {kind: home alarm system / burglar alarm / security system / alarm system, not: [motorcycle, bike, bedwetting, medical, vehicle]}
    - {kind: door alarm / window alarm / door sensor / window sensor, not: [refrigerator, freezer, fridge, dryer, washer]}
    - {kind: motion sensor floodlight / security light / motion light, not: [closet, cabinet, toilet, night light, stair]}
    - deadbolt / dead bolt
    - door security bar / door reinforcement lock
    - {kind: window lock, not: [switch, child, baby]}
    - {kind: home safe / security safe, not: [gun, pistol, rifle]}
    - {kind: key lock box / key safe / lockbox, not: [medication, cash, refrigerator, thermostat, phone]}
    - door viewer / peephole
    - {kind: door chain / door guard, not: [edge, bumper, finger, pinch, scratch, draft]}
    - {kind: padlock, not: [luggage, tsa, diary, lockout, locker, necklace, heart, gym]}
    - driveway alarm
    - security dvr / nvr / surveillance dvr
    - {kind: motion detector / motion sensor, not: [faucet, trash, switch, arduino, module, night light, closet, soap]}
    - security sign / surveillance sign
    - {kind: alarm siren, not: [motorcycle, police, personal, vehicle]}
    - {kind: keypad lock / smart lock, not: [cabinet, locker, bike, drawer]}
    - {kind: hasp, not: [lockout, jewelry, antique, suitcase]}
    - {kind: sliding door lock / patio door lock, not: [child, baby, closet, showcase, barn, van]}
    - glass break sensor
    - {kind: light timer, not: [aquarium, grow, reptile, christmas]}
- title: A Safer Workplace @ Everyone Goes Home Well
  context: workplace safety signs and emergency response equipment
  departments: [industrial, tools, office, health]
  kinds:
    - {kind: first aid cabinet / first aid kit, not: [camping, hiking, travel, survival, car]}
    - {kind: eyewash station / eye wash station / eyewash, not: [contact lens, cup]}
    - wet floor sign
    - {kind: exit sign, not: [novelty, decor, vintage]}
    - {kind: caution tape / barricade tape / warning tape / hazard tape / floor marking tape, not: [party, halloween, birthday]}
    - {kind: traffic cone / safety cone, not: [soccer, agility, party, sports]}
    - {kind: spill kit / absorbent pad / sorbent pad / absorbent sock, not: [incontinence, bed, puppy, nursing, meat, commode]}
    - lockout tagout kit / lockout padlock / lockout hasp / breaker lockout / valve lockout
    - {kind: anti slip tape / non slip tape / traction tape, not: [bathtub, rug, racket, hockey, shoe]}
    - fire extinguisher
    - {kind: floor cord cover / cable ramp / cable protector, not: [charger, phone, chewing, sleeve, spiral]}
    - {kind: convex safety mirror / convex mirror, not: [blind spot car, rearview, side view, decorative, stick on]}
    - cpr mask
    - defibrillator
    - {kind: ppe sign / hazard sign / safety sign / danger sign / caution sign / warning sign / osha sign, not: [funny, novelty, beware, gamer, pool, surveillance]}
    - {kind: safety glasses / safety goggles, not: [shooting, kids, racquetball, pickleball]}
    - hard hat
    - {kind: earplug / ear plug, not: [swim, sleep, gauge, concert, airplane]}
    - {kind: safety vest, not: [running, cycling, swim, kids]}
    - {kind: anti fatigue mat, not: [kitchen, salon]}
    - safety tag / danger tag
    - {kind: warning label / safety label, not: [funny, suffocation, candle, shipping]}
    - sharps container
    - {kind: emergency light, not: [vehicle, strobe, truck, camping, roadside, dash]}
    - {kind: safety cabinet / safety can, not: [baby, child, opener]}

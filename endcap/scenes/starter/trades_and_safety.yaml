# Model-written starter scenes: trades, labs, safety and emergencies.
- title: On the Job Site @ Dressed for a Hard Day
  context: construction workwear and personal protective equipment
  departments: [industrial, tools, clothing]
  not: [kids, costume]
  kinds:
    - hard hat / hardhat / safety helmet
    - safety vest / hi vis vest / reflective vest / high visibility vest
    - steel toe boot / safety boot / work boot
    - work glove / cut resistant glove / coated glove / mechanic glove / safety glove
    - safety glasses / safety eyewear / safety goggles / protective eyewear
    - hearing protection earmuff / ear defender / safety earmuff
    - tool belt / tool pouch
    - cargo work pants / work trousers / work pants / carpenter pants
    - hi vis jacket / high visibility jacket
    - {kind: work knee pad / knee pad / kneepad, not: [volleyball, skate]}
    - safety harness / full body harness
    - respirator / dust mask
    - {kind: coverall, not: [baby]}
    - jobsite radio
    - {kind: earplug / ear plug, not: [swim, sleep, gauge]}
    - face shield
    - work shirt / hi vis shirt
    - bib overall
    - hard hat liner / hard hat sweatband
    - back support belt
    - shock absorbing lanyard
    - work jacket
- title: In the Machine Shop @ Right to the Thousandth
  context: metalworking cutting tools and precision measurement
  departments: [industrial, tools]
  kinds:
    - digital caliper / dial caliper / vernier caliper / electronic caliper
    - micrometer
    - dial indicator / test indicator
    - end mill / endmill
    - tap die set / hand tap / spiral point tap / spiral flute tap / threading die / tap wrench
    - carbide insert / turning insert / milling insert / threading insert
    - {kind: collet, not: [router, tig]}
    - milling vise / machine vice
    - metal lathe
    - {kind: reamer, not: [citrus, lemon, pipe, bead]}
    - center drill
    - gauge block / gage block
    - edge finder
    - machinist square
    - deburring tool
    - boring bar
    - jobber drill bit / jobber drill / screw machine drill
    - countersink / counterbore
    - drill chuck / lathe chuck
    - lathe tool holder / boring tool holder / turning tool holder
    - feeler gauge / thickness gauge
    - pin gauge / plug gauge / pin gage / plug gage
    - height gauge / depth gauge / height gage / depth gage
    - v block
    - magnetic base
    - milling cutter / slitting saw
- title: The HVAC Service Call @ Keep the Air Right
  context: heating and air conditioning service tools
  departments: [industrial, tools]
  kinds:
    - manifold gauge / refrigeration gauge
    - hvac vacuum pump / refrigerant vacuum pump
    - refrigerant leak detector
    - refrigerant scale
    - flaring tool
    - tube bender / tubing bender
    - fin comb
    - manometer
    - anemometer / airflow meter
    - clamp meter / multimeter
    - {kind: infrared thermometer, not: [forehead, ear, baby]}
    - run capacitor / start capacitor / motor capacitor
    - aluminum foil tape / foil tape
    - tin snips / aviation snips
    - valve core remover
    - charging hose / refrigerant hose
    - contactor
    - {kind: thermostat, not: [engine, oven, dryer, refrigerator, aquarium]}
    - condensate pump
    - {kind: blower motor / condenser fan motor, not: [car]}
    - furnace filter / hvac filter
    - furnace igniter / hot surface ignitor
    - filter drier
    - tubing cutter / tube cutter
    - swaging tool
- title: At the Lab Bench @ Measure, Mix, Observe
  context: laboratory glassware and scientific instruments
  departments: [industrial]
  kinds:
    - beaker
    - erlenmeyer flask / conical flask / volumetric flask / boiling flask / round bottom flask / filtering flask
    - graduated cylinder / measuring cylinder
    - test tube / culture tube
    - test tube rack / tube rack
    - pipette / pipet / pipettor
    - lab coat
    - lab goggles / splash goggles / safety goggles
    - nitrile glove
    - magnetic stirrer / hotplate stirrer
    - analytical balance / lab scale / precision balance
    - ph meter / ph test strip
    - petri dish
    - microscope
    - microscope slide
    - wash bottle
    - centrifuge tube / microcentrifuge tube
    - pipette tip / pipet tip
    - filter paper
    - lab funnel / buchner funnel
    - burette / buret
    - reagent bottle / media bottle
    - sample vial / glass vial
    - stir bar
    - bunsen burner
    - lab clamp / support stand
    - crucible / evaporating dish
    - lab spatula
    - centrifuge
    - syringe filter
- title: On the Nursing Shift @ Ready for Twelve Hours
  context: nursing uniforms and clinical instruments
  departments: [health, clothing, industrial, office]
  not: [toy, costume, kids]
  kinds:
    - stethoscope
    - scrub top / scrub set / scrub shirt
    - scrub pants / scrub trousers
    - nursing shoe / nursing clog / nurse shoe
    - compression sock
    - badge reel / badge holder
    - medical penlight / nurse pen light / penlight
    - bandage scissors / trauma shears
    - nurse watch
    - scrub cap
    - sphygmomanometer / blood pressure cuff
    - pulse oximeter
    - nursing clipboard
    - exam glove / examination glove / medical glove
    - scrub jacket
    - lab coat
    - otoscope
    - reflex hammer
    - medical thermometer / oral thermometer
    - surgical mask / procedure mask
    - medical tape / surgical tape
    - stethoscope case / stethoscope tag
    - hemostat
- title: Weathering a Power Outage @ Lights On, Phones Charged
  context: backup power and emergency lighting for outages
  departments: [tools, electronics, outdoors, garden]
  kinds:
    - portable generator / inverter generator / gas generator / watt generator / standby generator
    - portable power station / solar generator
    - {kind: flashlight / led torch, not: [uv, weapon, bike, diving]}
    - {kind: emergency lantern / camping lantern / led lantern / rechargeable lantern, not: [wall, post, hanging]}
    - emergency radio / hand crank radio / weather radio
    - power bank / portable charger
    - aa battery / alkaline battery
    - {kind: headlamp / head torch, not: [car, assembly, bulb]}
    - {kind: emergency light bulb / power failure light / emergency light, not: [vehicle, strobe]}
    - portable solar panel / solar charger
    - emergency candle
    - generator cord
    - uninterruptible power supply / battery backup
    - power inverter
    - {kind: extension cord, not: [usb, audio, phone]}
    - transfer switch
    - power inlet box
    - d battery / 9v battery / aaa battery
    - battery powered fan / rechargeable fan
    - gas can / fuel can
    - oil lamp / hurricane lamp
    - glow stick / light stick
- title: Packing a Go Bag @ Ready to Leave in Minutes
  context: emergency preparedness and evacuation survival items
  departments: [outdoors, health, tools, grocery]
  kinds:
    - {kind: emergency survival kit / earthquake kit / survival kit / emergency kit, not: [roadside, wedding, car]}
    - first aid kit
    - emergency blanket / mylar blanket / survival blanket / space blanket
    - emergency food / emergency ration / survival food / freeze dried meal
    - emergency water pouch
    - water purification tablet
    - water filter straw / portable water filter
    - emergency whistle / safety whistle / survival whistle
    - hand crank radio / emergency radio / weather radio
    - emergency poncho / rain poncho
    - waterproof match
    - light stick / glow stick
    - emergency sleeping bag / emergency bivy
    - waterproof document bag
    - n95 mask / n95 respirator / dust mask
    - {kind: flashlight, not: [weapon, uv, diving]}
    - hand warmer
    - bug out bag / survival backpack
    - collapsible water container
- title: Fire Safety at Home @ Be Ready Before the Alarm
  context: smoke alarms and household fire protection
  departments: [tools, industrial, home, office]
  not: [hidden, spy, toy]
  kinds:
    - smoke alarm / smoke detector / fire alarm
    - carbon monoxide alarm / carbon monoxide detector / co alarm / co detector
    - fire extinguisher
    - fire blanket
    - escape ladder
    - fireproof safe / fire safe / fire chest / fire resistant safe
    - fireproof document bag
    - heat alarm / heat detector
    - natural gas detector / gas leak detector / gas alarm
    - fire extinguisher bracket
    - smoke escape hood
    - dryer vent brush
    - fireplace screen / fire guard / spark guard
    - fire extinguisher cabinet
    - fire extinguisher sign
    - smoke detector tester
    - 9v battery / 9 volt battery
    - chimney brush
    - fire caulk / firestop sealant
    - hearth rug / ember mat
- title: Keeping Home Secure @ Lock Up, Rest Easy
  context: home security cameras, alarms and locks
  departments: [tools, electronics, industrial]
  not: [hidden, spy, car]
  kinds:
    - security camera / cctv camera / surveillance camera / ip camera / dome camera / bullet camera
    - video doorbell
    - home alarm system / burglar alarm / security system / alarm system
    - door alarm / window alarm / door sensor / window sensor
    - motion sensor floodlight / security light / motion light
    - deadbolt / dead bolt
    - door security bar / door reinforcement lock
    - window lock
    - {kind: home safe / security safe, not: [gun, pistol, rifle]}
    - key lock box / key safe / lockbox
    - door viewer / peephole
    - door chain / door guard
    - {kind: padlock, not: [luggage, tsa, diary]}
    - driveway alarm
    - security dvr / nvr / surveillance dvr
    - {kind: motion detector / motion sensor, not: [faucet, trash, switch]}
    - security sign / surveillance sign
    - alarm siren
    - keypad lock / smart lock
    - hasp
    - sliding door lock / patio door lock
    - glass break sensor
    - light timer
- title: A Safer Workplace @ Everyone Goes Home Well
  context: workplace safety signs and emergency response equipment
  departments: [industrial, tools, office, health]
  kinds:
    - first aid cabinet / first aid kit
    - eyewash station / eye wash station / eyewash
    - wet floor sign
    - exit sign
    - caution tape / barricade tape / warning tape / hazard tape / floor marking tape
    - traffic cone / safety cone
    - spill kit / absorbent pad / sorbent pad / absorbent sock
    - lockout tagout kit / lockout padlock / lockout / lockout hasp
    - anti slip tape / non slip tape / traction tape
    - fire extinguisher
    - floor cord cover / cable ramp / cable protector
    - convex safety mirror / convex mirror
    - cpr mask
    - defibrillator
    - ppe sign / hazard sign / safety sign / danger sign / caution sign / warning sign / osha sign
    - safety glasses / safety goggles
    - hard hat
    - earplug / ear plug
    - safety vest
    - anti fatigue mat
    - safety tag / danger tag
    - warning label / safety label
    - sharps container
    - emergency light
    - safety cabinet / safety can

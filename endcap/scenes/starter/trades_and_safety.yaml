# Model-written starter scenes: trades, labs, safety and emergencies.
- title: On the Job Site @ Dressed for a Hard Day
  context: construction workwear and personal protective equipment
  departments: [industrial, tools, clothing]
  not: [kids, costume]
  kinds:
    - hard hat
    - safety vest / hi vis vest
    - steel toe boot / safety boot / work boot
    - work glove
    - safety glasses
    - hearing protection earmuff / ear defender
    - tool belt / tool pouch
    - cargo work pants / work trousers
    - hi vis jacket / high visibility jacket
    - work knee pad
    - safety harness
    - respirator / dust mask
    - coverall
    - jobsite radio
- title: In the Machine Shop @ Right to the Thousandth
  context: metalworking cutting tools and precision measurement
  departments: [industrial, tools]
  kinds:
    - digital caliper / dial caliper / vernier caliper
    - micrometer
    - dial indicator
    - end mill
    - tap die set
    - carbide insert
    - collet
    - milling vise / machine vice
    - metal lathe
    - reamer
    - center drill
    - gauge block
    - edge finder
    - machinist square
    - deburring tool
    - boring bar
- title: The HVAC Service Call @ Keep the Air Right
  context: heating and air conditioning service tools
  departments: [industrial, tools]
  kinds:
    - manifold gauge
    - hvac vacuum pump / refrigerant vacuum pump
    - refrigerant leak detector
    - refrigerant scale
    - flaring tool
    - tube bender / tubing bender
    - fin comb
    - manometer
    - anemometer
    - clamp meter
    - infrared thermometer
    - run capacitor
    - aluminum foil tape
    - tin snips / aviation snips
    - valve core remover
- title: At the Lab Bench @ Measure, Mix, Observe
  context: laboratory glassware and scientific instruments
  departments: [industrial]
  kinds:
    - beaker
    - erlenmeyer flask / conical flask / volumetric flask
    - graduated cylinder / measuring cylinder
    - test tube
    - test tube rack
    - pipette
    - lab coat
    - lab goggles / splash goggles
    - nitrile glove
    - magnetic stirrer
    - analytical balance / lab scale
    - ph meter / ph test strip
    - petri dish
    - microscope
    - microscope slide
    - wash bottle
- title: On the Nursing Shift @ Ready for Twelve Hours
  context: nursing uniforms and clinical instruments
  departments: [health, clothing, industrial, office]
  not: [toy, costume, kids]
  kinds:
    - stethoscope
    - scrub top
    - scrub pants / scrub trousers
    - nursing shoe / nursing clog
    - compression sock
    - badge reel
    - medical penlight / nurse pen light
    - bandage scissors / trauma shears
    - nurse watch
    - scrub cap
    - sphygmomanometer
    - pulse oximeter
    - nursing clipboard
    - exam glove
- title: Weathering a Power Outage @ Lights On, Phones Charged
  context: backup power and emergency lighting for outages
  departments: [tools, electronics, outdoors, garden]
  kinds:
    - portable generator / inverter generator
    - portable power station / solar generator
    - {kind: flashlight / led torch, not: [uv, weapon, bike, diving]}
    - emergency lantern / camping lantern
    - emergency radio / hand crank radio / weather radio
    - power bank
    - aa battery / alkaline battery
    - headlamp / head torch
    - emergency light bulb / power failure light
    - portable solar panel / solar charger
    - emergency candle
    - generator cord
    - uninterruptible power supply
    - power inverter
- title: Packing a Go Bag @ Ready to Leave in Minutes
  context: emergency preparedness and evacuation survival items
  departments: [outdoors, health, tools, grocery]
  kinds:
    - emergency survival kit / earthquake kit
    - first aid kit
    - emergency blanket / mylar blanket
    - emergency food / emergency ration
    - emergency water pouch
    - water purification tablet
    - water filter straw / portable water filter
    - emergency whistle / safety whistle
    - hand crank radio / emergency radio
    - emergency poncho
    - waterproof match
    - light stick / glow stick
    - emergency sleeping bag / emergency bivy
    - waterproof document bag
    - n95 mask
- title: Fire Safety at Home @ Be Ready Before the Alarm
  context: smoke alarms and household fire protection
  departments: [tools, industrial, home, office]
  not: [hidden, spy, toy]
  kinds:
    - smoke alarm / smoke detector
    - carbon monoxide alarm / carbon monoxide detector
    - fire extinguisher
    - fire blanket
    - escape ladder
    - fireproof safe
    - fireproof document bag
    - heat alarm / heat detector
    - natural gas detector
    - fire extinguisher bracket
    - smoke escape hood
    - dryer vent brush
    - fireplace screen / fire guard
- title: Keeping Home Secure @ Lock Up, Rest Easy
  context: home security cameras, alarms and locks
  departments: [tools, electronics]
  not: [hidden, spy, car]
  kinds:
    - security camera / cctv camera
    - video doorbell
    - home alarm system / burglar alarm
    - door alarm / window alarm
    - motion sensor floodlight / security light
    - deadbolt
    - door security bar / door reinforcement lock
    - window lock
    - {kind: home safe / security safe, not: [gun, pistol, rifle]}
    - key lock box / key safe
    - door viewer / peephole
    - door chain
    - {kind: padlock, not: [luggage, tsa, diary]}
    - driveway alarm
- title: A Safer Workplace @ Everyone Goes Home Well
  context: workplace safety signs and emergency response equipment
  departments: [industrial, tools, office, health]
  kinds:
    - first aid cabinet / first aid kit
    - eyewash station / eye wash station
    - wet floor sign
    - exit sign
    - caution tape / barricade tape
    - traffic cone / safety cone
    - spill kit / absorbent pad
    - lockout tagout kit / lockout padlock
    - anti slip tape
    - fire extinguisher
    - floor cord cover / cable ramp
    - convex safety mirror
    - cpr mask
    - defibrillator
    - ppe sign / hazard sign

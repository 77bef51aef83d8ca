# Model-written. A discovered scene is of the first family that has a word of its title under `named`, and a word of
# most of its products' categories under `filed`. `staples` are kinds of starter scenes that suit the whole family.
- named: lessons playing practice
  filed: instruments
  staples:
    Joining the Orchestra: [music stand, music folder]
    Piano Lessons: [metronome, manuscript paper, music page holder]
- named: lessons class learning
  filed: school education learning
  staples:
    Studying for Exams: [subject notebook, mechanical pencil, highlighter, index card]
- named: parties
  filed: party
  staples:
    Kids' Birthday Party: [crepe streamer, balloon pump, party blower, birthday candle, cupcake stand]
- named: maintenance repair
  filed: automotive car
  staples:
    The Home Mechanic: [socket set, torque wrench, combination wrench, mechanic glove, magnetic parts tray, underhood light]
- named: maintenance repair
  filed: bike bicycle cycling
  staples:
    Home Bike Workshop: [bike repair stand, bike torque wrench, hex wrench, bike grease]
- named: maintenance repair
  filed: plumbing faucet toilet
  staples:
    Fixing a Leak: [ptfe tape, adjustable wrench, groove joint pliers, plumbers putty]
- named: maintenance repair cleaning
  filed: grill barbecue
  staples:
    Backyard Grilling: [grill brush, grill cleaner, grill cover]
- named: maintenance repair
  filed: garden power appliance
  staples:
    Everyday Home Repairs: [multi purpose lubricant, socket set, screwdriver]
    Driveway Oil Change: [shop towel, nitrile glove]
- named: repair
  filed: electronics computers phones
  staples:
    Fixing Your Own Gadgets: [precision screwdriver, spudger, repair mat, air duster]
- named: keeping
  filed: aquarium aquatic
  staples:
    Setting Up an Aquarium: [aquarium thermometer, aquarium heater, fish net, algae scraper]
- named: keeping
  filed: reptile
  staples:
    Life with Reptiles: [reptile thermometer, reptile heat lamp, uvb bulb, feeding tongs]
- named: fishing
  filed: fishing
  staples:
    Gone Fishing: [fishing plier, tackle box, hook remover, fishing scale]
- named: photography
  filed: camera photo
  staples:
    Chasing Golden Hour: [camera tripod, lens cleaning kit, camera strap, camera backpack]
- named: growing gardens gardening
  filed: garden
  staples:
    The Vegetable Patch: [trowel, gardening gloves, watering can]
- named: making cooking baking
  filed: kitchen grocery
  staples:
    Your First Kitchen: [mixing bowl, measuring cup, measuring spoon, kitchen towel]
- named: sanding carving sawing cutting grinding
  filed: tools
  staples:
    A Safer Workplace: [safety glasses, earplug]
    Setting Up the Workshop: [shop vacuum]
- named: cleaning removal polishing dusting
  filed: household laundry
  staples:
    Spring Cleaning: [microfiber cloth, cleaning gloves, scrub brush]
- named: control weeding mulching planting
  filed: garden
  staples:
    The Vegetable Patch: [gardening gloves]
    Lawn Care Saturday: [garden sprayer]
- named: paint painting
  filed: arts crafts
  staples:
    Painting on Canvas: [paint palette, easel, artist apron, brush washer]
- named: hunting
  filed: hunting
  staples:
    Happy Camping: [headlamp, flashlight]

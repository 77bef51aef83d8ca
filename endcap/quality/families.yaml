# Model-written. A discovered scene is of the first family that has a word of its title under `named`, and a word of
# most of its products' categories under `filed`. `staples` are kinds of starter scenes that suit the whole family.
# Narrow families go first. A department's name is in all its paths: "household" would also take in health care.

# Music and school
- named: lessons playing practice
  filed: musical
  staples:
    Joining the Orchestra: [music stand, music folder]
    Piano Lessons: [metronome, manuscript paper, music page holder, music theory book, music flash card]
- named: recording acting
  filed: recording microphone
  staples:
    Recording at Home: [studio headphones, xlr cable, microphone stand, condenser microphone, audio interface]
- named: phonics spelling handwriting sight count fractions multiplication
  filed: school education educational learning
  staples:
    Back to School: [pencil, eraser]
    Setting Up the Classroom: [dry erase lapboard, dry erase marker, reward sticker, incentive chart]
- named: lessons learning algebra geometry chemistry physics biology anatomy geology tutoring homework
  filed: school education learning
  staples:
    Studying for Exams: [subject notebook, mechanical pencil, highlighter, index card, sticky note, filler paper]
    Back to School: [pencil, eraser]

# Parties
- named: parties fiestas
  filed: party
  staples:
    Kids' Birthday Party: [crepe streamer, balloon pump, balloon arch, cupcake stand]
    New Year's Eve: [foil fringe curtain]
    The Office Break Room: [paper plate, paper napkin, disposable cutlery]
- named: weddings vow rehearsal engagement
  filed: party wedding
  staples:
    The Wedding Reception: [wedding guest book, place card, place card holder, table number, votive holder, rose petal]

# Vehicles
- named: detailing washing polishing correction
  filed: automotive car
  staples:
    Weekend Car Wash: [microfiber towel, detailing brush, detail spray, car wash soap, wash mitt, clay bar]
- named: maintenance repair
  filed: bike bicycle cycling
  staples:
    Home Bike Workshop: [bike repair stand, bike torque wrench, hex wrench, bike grease, bike tool kit, bike multitool]
- named: windshield leather upholstery body paint glass
  filed: automotive car
  staples:
    Driveway Oil Change: [shop towel, nitrile glove]
    Weekend Car Wash: [microfiber towel]
- named: maintenance repair rebuilding brake engine tire alignment carburetor
  filed: automotive car
  staples:
    The Home Mechanic: [socket set, torque wrench, combination wrench, mechanic glove, magnetic parts tray, underhood light]
    Driveway Oil Change: [shop towel, nitrile glove, hand cleaner]
- named: anchoring mooring docks
  filed: boat boating marine
  staples:
    Out on the Boat: [dock line, boat fender, boat hook, boat cleat, anchor line]

# Upkeep
- named: maintenance repair fitting
  filed: plumbing faucet toilet
  staples:
    Fixing a Leak: [ptfe tape, adjustable wrench, groove joint pliers, plumbers putty, pipe wrench, pipe thread sealant]
- named: maintenance repair cleaning
  filed: grill barbecue
  staples:
    Backyard Grilling: [grill brush, grill cleaner, grill cover]
    Kitchen Deep Clean: [scouring pad, rubber gloves]
- named: maintenance care cleaning
  filed: pool
  staples:
    Opening the Pool: [pool test strip, pool skimmer, pool brush, pool thermometer, pool clarifier, chlorine dispenser]
- named: sprinkler irrigation watering rainwater
  filed: garden
  staples:
    Watering the Garden: [water timer, hose splitter, hose washer, hose shut off valve, garden hose, soil moisture meter]
- named: maintenance repair
  filed: mower power appliance
  staples:
    Everyday Home Repairs: [multi purpose lubricant, socket set, screwdriver, adjustable wrench, combination pliers, hex key]
    Driveway Oil Change: [shop towel, nitrile glove]
    The Home Mechanic: [magnetic parts tray]
- named: repair
  filed: electronics computers phones
  staples:
    Fixing Your Own Gadgets:
      [precision screwdriver, spudger, repair mat, air duster, esd tweezers, antistatic wrist strap, anti static brush, multimeter]
- named: cleaning
  filed: electronics computers camera
  staples:
    Fixing Your Own Gadgets: [air duster, anti static brush]
    Spring Cleaning: [microfiber cloth]
- named: polishing dusting shining lint sneaker jewelry
  filed: cleaning laundry
  staples:
    Spring Cleaning: [microfiber cloth]
- named: cleaning removal descaling housekeeping
  filed: cleaning janitorial laundry
  staples:
    Spring Cleaning: [microfiber cloth, cleaning gloves, scrub brush, paper towel]
    Kitchen Deep Clean: [scrub sponge, cleaning spray bottle]

# Trades
- named: electrical wire wiring circuit crimping
  filed: electrical
  staples:
    Updating the Wiring: [wire stripper, electrical tape, multimeter, voltage tester, diagonal cutter, lineman pliers, wire connector]
- named: brazing plasma fabrication blacksmithing metalworking
  filed: welding tools
  staples:
    A Safer Workplace: [safety glasses]
    Learning to Weld: [welding glove, welding clamp, angle grinder, flap disc]
    Setting Up the Workshop: [bench vise]
- named: concrete masonry bricklaying
  filed: tools building
  staples:
    Brick and Concrete Work: [mixing tub, masonry brush, mason line]
    Laying Tile: [margin trowel, mixing paddle]
    Demolition Day: [work glove, safety goggles]
- named: carpentry cabinet framing fence
  filed: power woodworking carpentry
  staples:
    Everyday Home Repairs: [tape measure, spirit level, claw hammer, cordless drill]
    Building a Deck: [rafter square]
    Weekend Woodworking: [bar clamp, wood screw]
    A Safer Workplace: [safety glasses]
- named: painting staining refinishing stenciling
  filed: improvement
  staples:
    Painting a Room: [painters tape, drop cloth, sanding sponge, masking film]
    Furniture Makeover: [tack cloth, sandpaper]
    Driveway Oil Change: [nitrile glove]
- named: sanding carving sawing cutting grinding sandblasting
  filed: power abrasive woodworking
  staples:
    A Safer Workplace: [safety glasses, earplug]
    Setting Up the Workshop: [shop vacuum]
    Patching the Walls: [dust mask]
    On the Job Site: [hearing protection earmuff, face shield, respirator]
- named: construction excavation paving rigging mining forklift confined docks warehouses
  filed: safety industrial
  staples:
    On the Job Site: [hard hat, safety vest, work glove, safety glasses, steel toe boot, earplug]
- named: labs laboratories culture chromatography titration dna pipetting electrophoresis spectroscopy filtration distillation
  filed: lab
  staples:
    At the Lab Bench: [lab coat, lab goggles, nitrile glove, wash bottle, beaker, graduated cylinder]
- named: clinics doctor ambulances operating blood specimen suture dialysis wound ostomy incontinence
  filed: medical
  staples:
    On the Nursing Shift: [exam glove]
    Cold and Flu Season: [hand sanitizer, disinfecting wipe]

# Animals
- named: keeping breeding cleaning maintenance aquascaping fishkeeping
  filed: aquarium aquatic
  staples:
    Setting Up an Aquarium: [aquarium thermometer, fish net, algae scraper, aquarium test kit, gravel vacuum, water conditioner]
- named: keeping
  filed: reptile
  staples:
    Life with Reptiles: [reptile thermometer, feeding tongs, reptile hide, reptile bowl, reptile thermostat, cork bark]
- named: rabbit hamster ferret guinea
  filed: pet
  staples:
    Small Pet Corner: [small animal bedding, small animal bowl, small animal carrier, small animal playpen, small animal brush]
- named: training
  filed: dog
  staples:
    Dog Training Time: [training treat, clicker, treat pouch, training leash, dog whistle]
- named: riding dressage jumping barrel roping lunging
  filed: horse equestrian
  staples:
    Down at the Stable: [horse halter, lead rope, hoof pick, horse brush, curry comb, horse treat]

# Outdoors and sport
- named: fly
  filed: fishing
  staples:
    Fly Fishing: [fly box, fly hook, fly tying thread, fly tying vise, hackle, fly tying dubbing]
- named: fishing trolling
  filed: fishing
  staples:
    Gone Fishing: [fishing plier, tackle box, hook remover, fishing scale, fishing swivel, fishing glove, fishing hat]
- named: hunting
  filed: hunting
  staples:
    Happy Camping: [headlamp, flashlight]
    Bird Watching: [binocular, binocular harness, camping stool]
    Ice Fishing: [hand warmer]
- named: camping bushcraft glamping campsite bikepacking
  filed: camping
  staples:
    Happy Camping: [headlamp, flashlight, lantern, fire starter, camp stove, camping mug, sleeping bag]
- named: climbing mountaineering caving canyoneering rappelling
  filed: climbing
  staples:
    Rock Climbing: [locking carabiner, climbing helmet, climbing harness, climbing sling, climbing rope, accessory cord, climbing rope bag]
- named: kayaking canoeing paddleboarding rafting tubing skiing wakeboarding
  filed: water boating
  staples:
    Paddle Day: [life jacket, dry bag, water shoe, waterproof phone pouch]
    Snorkel and Dive: [rash guard]
- named: skiing snowboarding snowshoeing sledding snowmobiling
  filed: winter snow
  staples:
    Hit the Slopes: [balaclava, neck warmer, hand warmer, thermal base layer, ski glove, ski sock]
- named: longboarding skateboarding inline roller scooter
  filed: skate skateboarding scooter
  staples:
    At the Skatepark: [skate knee pad, skate elbow pad, wrist guard, skateboard helmet]
- named: karate taekwondo jitsu muay kickboxing wrestling
  filed: martial boxing wrestling
  staples:
    Martial Arts Class: [mouthguard, groin guard]
    Off to the Gym: [gym bag, gym towel, sports water bottle]
    Boxing Training: [jump rope]
- named: netball handball dodgeball kickball football lacrosse softball goalkeeping
  filed: sports
  staples:
    Coaching the Team: [training cone, pinnie, agility ladder, coach whistle, athletic tape]
    Soccer Practice: [sports water bottle]
- named: training workouts calisthenics bodybuilding powerlifting barre
  filed: fitness
  staples:
    Home Gym: [exercise mat, resistance band]
    Off to the Gym: [gym towel, sports water bottle, gym bag]
    Post-Workout Recovery: [foam roller]
- named: photography
  filed: camera photo
  staples:
    Chasing Golden Hour: [camera tripod, lens cleaning kit, camera strap, camera backpack, sd card]
    Backing It All Up: [memory card case, memory card reader]

# Garden
- named: tree hedge stump brush firewood orchards
  filed: garden
  staples:
    Pruning Day: [gardening gloves, pruning saw, lopper, safety glasses, garden cart]
    Fall Yard Cleanup: [work gloves, wheelbarrow]
- named: weed weeding mulching aeration edging landscaping
  filed: garden
  staples:
    The Vegetable Patch: [gardening gloves, garden rake]
    Planting Flower Beds: [garden kneeler, weeder]
    Pruning Day: [garden waste bag]
    Fall Yard Cleanup: [wheelbarrow]
- named: growing gardens gardening planting propagation repotting
  filed: garden
  staples:
    The Vegetable Patch: [trowel, gardening gloves, watering can]
    Starting From Seed: [plant label, plant mister, soil moisture meter]
    Pruning Day: [pruning snips]
- named: control
  filed: garden
  staples:
    The Vegetable Patch: [gardening gloves]

# Crafts
- named: dressmaking mending doll
  filed: sewing
  staples:
    Sewing Your Own Clothes: [fabric scissors, hand sewing needle, sewing tape measure, sewing pin]
    Slow Stitching: [needle threader, thimble]
- named: scrapbooking stamping embossing die quilling
  filed: scrapbooking paper
  staples:
    Scrapbooking Memories: [cardstock, paper trimmer, tape runner, glue dot]
    Making Greeting Cards: [card blank, bone folder, double sided craft tape]
- named: beading wire silversmithing enameling stamping
  filed: beading
  staples:
    Making Your Own Jewelry: [jewelry pliers, jump ring, lobster clasp, earring hook, jewelry making chain, head pin]
- named: drawing sketching
  filed: arts drawing
  staples:
    Learning to Draw: [sketchbook, drawing pencil, kneaded eraser, pencil sharpener, fineliner, drawing paper, drawing board]
- named: paint painting pouring
  filed: painting
  staples:
    Painting on Canvas: [paint palette, artist apron, brush washer, artist paint brush, brush holder]
    Watercolor Afternoons: [paint water cup]
- named: model diorama wargaming
  filed: hobby model
  staples:
    Building Scale Models: [hobby knife, cutting mat, sanding stick, needle file, hobby tweezers, detail paint brush]

# Food and drink
- named: sausage jerky meat game
  filed: kitchen grocery
  staples:
    Your First Kitchen: [cutting board, chef knife]
    Smoking Low and Slow: [boning knife, butcher paper]
    Weekly Meal Prep: [kitchen scale, vacuum sealer]
- named: jam kimchi pickling fermenting preserving sauce kombucha
  filed: kitchen grocery
  staples:
    Home Canning: [canning jar, canning lid, canning funnel, canning label, canning ladle]
    Weekly Meal Prep: [kitchen scale]
- named: baking pastry macaron donut crepe waffle gingerbread
  filed: kitchen grocery
  staples:
    Baking a Cake: [mixing bowl, measuring cup, measuring spoon, whisk, silicone spatula, sifter, cooling rack, kitchen scale]
- named: cooking frying
  filed: dining grocery
  staples:
    Your First Kitchen: [chef knife, cutting board, kitchen tongs, mixing bowl, measuring cup, measuring spoon, kitchen towel, oven mitt]
- named: making
  filed: dining grocery
  staples:
    Your First Kitchen: [mixing bowl, measuring cup, measuring spoon, kitchen towel]
    Baking a Cake: [kitchen scale, silicone spatula]

# Health and beauty
- named: arthritis pain carpal fasciitis
  filed: health medical
  staples:
    Easing Back Pain: [hot cold pack, pain relief cream, pain relief patch, heating pad, massage ball]
    Recovering From a Sprain: [kinesiology tape]
- named: straightening curling perming braiding coloring
  filed: hair
  staples:
    Blowout at Home: [sectioning clip, paddle brush]
    Braids and Updos: [tail comb]
    Curly Hair Wash Day: [wide tooth comb, detangling brush, leave in conditioner]
- named: eyelash lash eyebrow microblading
  filed: beauty
  staples:
    Brow and Lash Bar: [spoolie, tweezers]
    Beauty Sleep: [cotton round, micellar water]

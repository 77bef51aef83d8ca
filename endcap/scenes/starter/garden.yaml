# Model-written starter scenes: garden, patio, grill and pool.
- title: The Vegetable Patch @ Grow Your Own Dinner
  context: vegetable seeds, raised beds and gardening tools
  departments: [garden]
  kinds:
    - {kind: raised garden bed / raised bed / garden bed / raised planter / elevated planter, not: [dog, mattress, air bed]}
    - {kind: vegetable seeds / tomato seeds / pepper seeds / lettuce seeds / cucumber seeds / carrot seeds / squash seeds / bean seeds / radish seeds, not: [roasted, spice, seasoning, snack]}
    - tomato cage
    - {kind: garden hoe / cultivator, not: [sweep, shank, tractor]}
    - {kind: trowel, not: [masonry, concrete, drywall, notched, margin, brick, plaster, camping, finishing, pointing]}
    - {kind: vegetable fertilizer / tomato fertilizer / plant food, not: [orchid, indoor, succulent, houseplant, aquarium, palm, rose, bonsai, cactus]}
    - {kind: grow bag, not: [mushroom, sleep]}
    - garden netting / bird netting
    - gardening gloves / garden gloves
    - {kind: watering can, not: [decorative, miniature, kids, bonsai]}
    - {kind: plant stake / garden cane / garden stake / plant support, not: [solar, decorative, orchid, moss, monstera, memorial, ornament]}
    - {kind: compost bin / compost tumbler / composter, not: [countertop]}
    - harvest basket / trug
    - garden fork
    - {kind: garden soil / potting mix / potting soil, not: [orchid, cactus, succulent, bonsai, violet, houseplant]}
    - {kind: trellis, not: [rug, curtain, wallpaper, artificial, indoor, pillow]}
    - garden shovel / garden spade
    - {kind: garden rake / bow rake, not: [zen]}
    - plant tie / plant clip / garden twine
    - garden hose
    - {kind: soil tester / soil test kit, not: [compaction]}
    - row cover / plant cover
- title: Starting From Seed @ A Head Start on Spring
  context: seed starting trays, lights and greenhouses
  departments: [garden]
  season: spring
  kinds:
    - {kind: seed tray / seed starter tray / propagator / seedling tray / germination tray / seed starter kit / plant tray, not: [bird, feeder, catcher, drip]}
    - {kind: seed starting mix / potting mix / potting soil, not: [orchid, cactus, succulent, bonsai, violet]}
    - {kind: seedling heat mat / plant heat mat / germination heat mat, not: [reptile, snow]}
    - {kind: grow light / grow lamp / plant light, not: [aquarium, 1000w, reptile]}
    - peat pot / peat pellet
    - {kind: plant label / plant marker / plant tag / garden marker, not: [memorial]}
    - {kind: greenhouse / cold frame, not: [film, clip, terrarium]}
    - nursery pot / seedling pot
    - dibber / dibbler
    - plant mister
    - {kind: vermiculite, not: [fireplace, reptile, firebrick, gas log]}
    - humidity dome
    - potting bench
    - {kind: vegetable seeds / tomato seeds / pepper seeds / lettuce seeds, not: [roasted, spice, seasoning]}
    - perlite
    - {kind: coco coir / peat moss, not: [doormat, liner, pole, reptile, mat]}
    - flower seeds / herb seeds
    - {kind: transplanter / hand trowel, not: [masonry, concrete, camping, drywall]}
    - soil moisture meter / soil thermometer
    - {kind: seed organizer / seed envelope, not: [bead]}
    - {kind: grow bag, not: [mushroom, potato, sleep]}
- title: Planting Flower Beds @ Color All Season
  context: flower seeds, bulbs and planting tools
  departments: [garden]
  not: [artificial, fake]
  kinds:
    - {kind: flower seeds / wildflower seeds / sunflower seeds / zinnia seeds / marigold seeds / poppy seeds, not: [bird, roasted, snack, salted, sprouting, microgreen, bead, baking]}
    - {kind: flower bulb / tulip bulb / daffodil bulb / lily bulb / iris bulb, not: [light, led]}
    - {kind: bulb planter / planting auger, not: [hydroponic, terrarium, glass]}
    - {kind: trowel / transplanter, not: [masonry, concrete, drywall, notched, margin, brick, plaster, camping, finishing, pointing]}
    - {kind: garden kneeler / kneeling pad, not: [bath, yoga, mechanic, prayer]}
    - gardening gloves / garden gloves
    - garden edging / landscape edging / garden border / lawn edging
    - {kind: mulch, not: [blade, mower, playground, film, plastic, glue, kit]}
    - {kind: flower fertilizer / rose food / bloom booster / plant food, not: [tomato, indoor, vegetable, aquarium, succulent, orchid, citrus, palm, bonsai]}
    - {kind: weeder / weed puller, not: [vinyl, craft]}
    - {kind: trellis / garden obelisk, not: [rug, curtain, wallpaper, indoor, cucumber, tomato]}
    - rose bush
    - landscape fabric / weed barrier
    - garden shovel / garden spade
    - {kind: hand cultivator / hand rake, not: [zen, clam]}
    - {kind: garden soil / potting mix, not: [orchid, cactus, succulent, bonsai, houseplant]}
    - pruning shears / hand pruner
    - garden tool set
    - {kind: plant support / plant stake, not: [tomato, moss, orchid, monstera, cucumber]}
    - plant marker / plant label
    - perennial plant / hydrangea plant / hosta
- title: Windowsill Herb Garden @ Snip and Season
  context: herb seeds and indoor growing kits
  departments: [garden, kitchen]
  not: [artificial, fake]
  kinds:
    - {kind: herb garden kit / herb growing kit / herb garden / indoor garden, not: [raised bed, fairy, zen]}
    - {kind: herb planter / herb pot, not: [raised bed, elevated]}
    - basil seeds / herb seeds / parsley seeds / cilantro seeds / thyme seeds / chive seeds / mint seeds / oregano seeds
    - hydroponic growing system / indoor hydroponic garden
    - herb scissors / herb snips
    - {kind: windowsill planter / window box, not: [bakery, cake, cookie, gift, railing, bracket]}
    - plant marker / herb marker / plant label
    - {kind: potting mix / potting soil, not: [orchid, cactus, succulent, bonsai, violet]}
    - {kind: watering can, not: [gallon, decorative, kids]}
    - {kind: grow light, not: [aquarium, 1000w, 600w, tent, commercial]}
    - microgreen seeds / microgreen kit
    - {kind: self watering pot / self watering planter / plant pot / flower pot, not: [gallon, orchid, hanging, tall, urn]}
    - plant mister
    - plant saucer
    - {kind: peat pellet / seed pod, not: [dried, lotus, decorative]}
    - {kind: liquid plant food / hydroponic nutrient, not: [orchid, succulent, aquarium, lawn, bloom, bonsai]}
    - herb keeper / herb saver
    - {kind: mini garden tool, not: [fairy, zen, dollhouse]}
    - sprouting jar / seed sprouter
- title: Indoor Jungle @ Happy Houseplants
  context: houseplants, pots and indoor plant care
  departments: [garden, home]
  not: [artificial, fake, faux]
  kinds:
    - houseplant / live indoor plant / house plant / pothos / monstera plant / snake plant / philodendron
    - {kind: plant pot / indoor planter / flower pot / ceramic planter / succulent planter / self watering planter, not: [railing, nursery, gallon]}
    - plant stand
    - {kind: plant hanger / hanging planter, not: [railing, fence, shepherd]}
    - {kind: potting mix / potting soil, not: [vegetable, tomato, seed starting, raised bed]}
    - plant mister
    - {kind: watering can, not: [decorative, kids, 2 gallon]}
    - {kind: houseplant fertilizer / indoor plant food / plant food, not: [tomato, vegetable, lawn, rose, aquarium, citrus, palm, azalea, shrub]}
    - moss pole
    - {kind: moisture meter / soil tester, not: [wood, firewood, drywall, grain, concrete, pinless]}
    - plant saucer
    - watering globe / watering spike
    - {kind: terrarium, not: [reptile, gecko, tortoise, snake, amphibian]}
    - propagation station
    - {kind: grow light / plant light, not: [aquarium, 1000w, 600w, tent, commercial]}
    - {kind: pruning snips / plant scissors, not: [aquarium, aquascaping]}
    - perlite / orchid bark
    - plant caddy
    - wall planter
    - live succulent / cactus plant / air plant
    - {kind: bonsai tree, not: [crystal, led, gemstone]}
    - {kind: plant clip / plant tie, not: [tomato, grafting, tree]}
    - repotting mat
- title: Lawn Care Saturday @ Mow, Edge, Admire
  context: lawn mowers, seed and lawn care tools
  departments: [garden]
  kinds:
    - lawn mower / lawnmower / push mower / reel mower / riding mower / lawn tractor
    - {kind: string trimmer / grass trimmer / weed trimmer / weed wacker / brush cutter, not: [hedge]}
    - {kind: grass seed / lawn seed, not: [cat, ornamental, aquarium, wheatgrass, pampas]}
    - lawn fertilizer / lawn food
    - {kind: edger, not: [paint, concrete, cement, leather, floor, stamp, punch, hair]}
    - broadcast spreader / seed spreader / fertilizer spreader / lawn spreader / drop spreader
    - {kind: lawn sprinkler / oscillating sprinkler / impact sprinkler, not: [kids, splash]}
    - lawn aerator
    - dethatcher / scarifier
    - trimmer line / trimmer spool
    - grass shears
    - {kind: weed puller / weeder, not: [vinyl, craft, lake]}
    - lawn roller
    - leaf blower
    - {kind: lawn rake / leaf rake, not: [pool, zen]}
    - mower blade
    - {kind: garden hose, not: [rv, drinking]}
    - {kind: trimmer head, not: [beard, hair, shaver, nose, hedge]}
    - lawn edging / landscape edging
    - {kind: grass catcher / grass bag, not: [straw, woven, tote]}
    - mower cover
    - {kind: garden sprayer / pump sprayer, not: [oil, hair, car wash, mister, foam]}
- title: Watering the Garden @ Green Through the Heat
  context: garden hoses, sprinklers and irrigation
  departments: [garden]
  season: summer
  kinds:
    - {kind: garden hose / water hose / expandable hose, not: [rv, heater, washing machine, radiator, coolant, dishwasher, refrigerator, bidet, shower]}
    - {kind: hose nozzle / hose spray gun / spray nozzle / garden nozzle, not: [pressure washer, paint, windshield, aerosol, fuel, bidet, vacuum, fire]}
    - {kind: hose reel / hose cart, not: [air, pneumatic, fuel, pressure washer, welding, grease]}
    - {kind: sprinkler, not: [kids, splash, fire, sugar, holy, pool, inflatable, trampoline, powder]}
    - {kind: watering can, not: [decorative, miniature, kids]}
    - {kind: drip irrigation kit / irrigation kit / irrigation system, not: [nasal, ear, oral, sinus, wound]}
    - soaker hose
    - {kind: water timer / hose timer / sprinkler timer / irrigation timer / sprinkler controller, not: [heater, egg, liquid motion]}
    - watering wand / water wand
    - rain barrel / water butt
    - {kind: hose splitter / hose connector / hose adapter / hose quick connect, not: [vacuum, propane, air, cpap, dust, radiator, pool, sewer, pressure washer]}
    - rain gauge
    - {kind: hose holder / hose hanger / hose pot, not: [cpap, vacuum, air, shower, sewer, scuba]}
    - {kind: hose washer, not: [pressure, machine, windshield, shower]}
    - {kind: hose repair kit / hose mender, not: [air, fuel, radiator, hydraulic]}
    - drip tubing / irrigation tubing
    - {kind: drip emitter / dripper, not: [coffee, pour over, reptile, honey]}
    - watering spike / watering globe
    - {kind: soil moisture meter, not: [arduino]}
    - {kind: hose shut off valve / sprinkler valve, not: [fuel, gas, propane, air, toilet]}
    - hose guide
    - tree watering bag
- title: Pruning Day @ Shape Hedges and Trees
  context: pruning and hedge cutting tools
  departments: [garden, tools]
  kinds:
    - pruning shears / secateurs / hand pruner / pruner / garden shears
    - lopper
    - hedge trimmer
    - hedge shears / hedge clipper
    - {kind: pruning saw / folding saw / bow saw, not: [drywall, woodworking, bone]}
    - pole saw / pole pruner / tree trimmer
    - {kind: chainsaw / chain saw, not: [toy]}
    - gardening gloves / garden gloves / pruning gloves / leather work gloves
    - {kind: pruner sharpener / garden tool sharpener, not: [kitchen, mower]}
    - {kind: garden waste bag / yard waste bag / leaf bag / garden bag, not: [grow, tote, tea, tool]}
    - wood chipper / garden shredder
    - grafting tape
    - pruning sealer
    - chainsaw chain / saw chain
    - pruning knife / grafting knife
    - {kind: pruning snips / garden scissors, not: [bud, herb]}
    - {kind: safety glasses, not: [laser, lab, shooting, welding, kids, racquetball]}
    - chainsaw chaps / forestry helmet
    - {kind: chain oil, not: [bicycle, bike, motorcycle]}
    - tree tie
    - {kind: garden cart / wheelbarrow, not: [planter, decorative, seat, hose, kids]}
- title: Fall Yard Cleanup @ Rake, Bag, Done
  context: leaf blowers, rakes and yard cleanup
  departments: [garden, tools]
  season: autumn
  kinds:
    - {kind: rake, not: [golf, zen, roof, snow, carpet, toy, bunker, grooming, undercoat, pool, lake, hair, asphalt, beach, ash]}
    - {kind: leaf blower / backpack blower / cordless blower / handheld blower, not: [snow]}
    - {kind: leaf bag / yard waste bag / garden waste bag / lawn bag, not: [tea, tote, gift, pool, crossbody]}
    - {kind: leaf scoop / leaf grabber, not: [tea, pool]}
    - {kind: wheelbarrow, not: [planter, decorative, kids, miniature]}
    - {kind: garden cart / yard cart / dump cart / garden wagon, not: [planter, decorative, seat, hose, beach]}
    - {kind: leaf vacuum / leaf mulcher / blower vacuum, not: [pool]}
    - gutter scoop / gutter cleaning tool
    - lawn sweeper
    - {kind: compost bin / composter, not: [kitchen, countertop, worm]}
    - {kind: work gloves / garden gloves / gardening gloves, not: [welding, mechanic, disposable, chemical, electrical]}
    - push broom
    - patio furniture cover
    - {kind: tarp, not: [camping, hammock, shade]}
    - pruning shears / hand pruner
    - gutter guard
    - hedge trimmer
    - plant cover / frost blanket
    - {kind: faucet cover, not: [bath, bathtub, baby, sink, hole]}
    - wood chipper / chipper shredder
- title: Backyard Bird Watching @ Invite the Songbirds
  context: wild bird feeders, seed and houses
  departments: [garden, pets, outdoors]
  not: [parrot, parakeet, cockatiel, cage, chicken]
  kinds:
    - bird feeder / birdfeeder / finch feeder / tube feeder / seed feeder
    - wild bird seed / wild bird food / bird seed / birdseed
    - bird bath / birdbath
    - {kind: birdhouse / bird house / nest box / wren house / bluebird house, not: [ornament, unfinished, miniature, craft]}
    - hummingbird feeder
    - {kind: suet / fat ball, not: [baking, pudding]}
    - suet feeder
    - hummingbird nectar
    - {kind: shepherd hook / feeder pole, not: [earring, costume, wedding]}
    - squirrel baffle
    - {kind: dried mealworms / mealworms, not: [reptile]}
    - bird bath fountain
    - nyjer seed / thistle seed
    - {kind: binoculars, not: [toy, night vision, marine, astronomy, opera, rangefinder]}
    - {kind: oil sunflower seed, not: [sprouting, cooking, microgreen]}
    - oriole feeder
    - {kind: feeder hook / feeder hanger, not: [deer, fishing, horse]}
    - ant moat
    - bird bath heater
    - {kind: seed scoop, not: [kitchen, pumpkin, melon]}
    - feeder cleaning brush
- title: Backyard Pond @ Still Water, Darting Koi
  context: garden pond pumps, liners and water features
  departments: [garden, pets]
  kinds:
    - {kind: pond pump / fountain pump / waterfall pump / submersible pump, not: [sump, well, aquarium, pet, cat, sewage, utility, bilge, tabletop, fuel, chocolate]}
    - pond liner
    - pond filter
    - {kind: pond fountain / solar fountain / floating fountain, not: [pool, birdbath, bird bath]}
    - koi food / pond fish food / pond sticks / pond pellets
    - pond net / pond netting
    - {kind: pond light / fountain light / underwater light, not: [pool, boat, fishing, diving, camera, vase, spa]}
    - pond aerator
    - {kind: pond water lily / floating water lily / live water lily / pond lily pad, not: [lake, candle]}
    - pond waterfall / waterfall spillway
    - pond water treatment / pond clarifier / pond bacteria / pond dye
    - {kind: garden bridge, not: [miniature, fairy, zen]}
    - pond spitter
    - pond heater / pond deicer
    - pond tubing / pond hose
    - pond skimmer
    - pond vacuum
    - {kind: fountain nozzle, not: [soda, pen, pool, drinking]}
    - pond plant basket / aquatic planter
    - heron decoy
    - pond test kit
    - pond underlayment
- title: Down the Garden Path @ Charm Around Every Corner
  context: garden ornaments, benches and path lights
  departments: [garden, home]
  kinds:
    - {kind: garden bench / outdoor bench / park bench, not: [potting, miniature, kneeler]}
    - garden statue / garden sculpture / outdoor statue / garden figurine / yard statue
    - {kind: stepping stone, not: [balance, kids, mold, sensory, paint your own]}
    - {kind: garden arbor / garden arch / arbor, not: [saw, drill, balloon, press, hole, mandrel, chuck, grinder]}
    - {kind: solar path light / pathway light / path light / solar garden light / landscape light, not: [transformer, underwater]}
    - {kind: outdoor fountain / garden fountain, not: [drinking, dog]}
    - wind spinner / garden spinner / whirligig
    - garden gnome
    - gazing ball / gazing globe
    - {kind: sundial, not: [compass, necklace, pocket]}
    - decorative garden stake / solar stake / yard stake
    - wind chime / windchime
    - bird bath / birdbath
    - garden flag
    - {kind: trellis / obelisk, not: [rug, curtain, wallpaper, netting, cucumber, crystal, indoor]}
    - solar lantern / garden lantern
    - {kind: garden edging / garden border / garden fence, not: [electric, deer, chicken]}
    - {kind: birdhouse / bird house, not: [unfinished, craft]}
    - {kind: urn planter / garden planter, not: [raised bed, grow bag, hydroponic]}
    - garden sign / garden plaque
    - {kind: garden stool, not: [rolling, kneeler, folding]}
    - fairy garden
- title: Lounging on the Patio @ Living Room Outdoors
  context: patio sofas, lounge seating and shade
  departments: [garden, home]
  kinds:
    - {kind: patio conversation set / patio furniture set / conversation set / seating group / outdoor furniture set, not: [dining]}
    - outdoor sofa / patio sofa / patio sectional / outdoor sectional
    - {kind: patio lounge chair / outdoor club chair / patio chair / outdoor lounge chair, not: [dining, camping, bar]}
    - outdoor coffee table / patio coffee table
    - cantilever umbrella / offset umbrella / patio umbrella
    - {kind: outdoor rug / patio rug, not: [doormat, rv]}
    - {kind: outdoor pillow, not: [camping, inflatable, backpacking, christmas]}
    - outdoor ottoman / patio ottoman
    - outdoor daybed / patio daybed
    - {kind: deck box, not: [card, mtg, tcg, commander]}
    - {kind: pergola / gazebo, not: [bracket, replacement, grill, feeder]}
    - {kind: hammock, not: [toy, cat, camping, pool, foot, yoga, aerial, reptile, backpacking, stuffed]}
    - outdoor side table / patio side table
    - shade sail / sun sail
    - {kind: outdoor cushion / patio cushion, not: [stadium, kneeling, hunting]}
    - outdoor loveseat / patio loveseat
    - {kind: chaise lounge, not: [indoor, velvet, living room, bedroom, sectional sofa]}
    - adirondack chair
    - fire pit table / fire table
    - {kind: outdoor string light, not: [christmas, halloween, icicle]}
    - {kind: egg chair / hanging chair / patio swing, not: [sensory, kids, desk]}
    - {kind: zero gravity chair, not: [massage]}
    - patio furniture cover
- title: Dining Al Fresco @ Supper Under the Sky
  context: patio dining furniture and outdoor tableware
  departments: [garden, home, kitchen]
  season: summer
  kinds:
    - patio dining set / outdoor dining set
    - {kind: patio dining table / outdoor dining table / patio table, not: [side, coffee, end]}
    - {kind: patio dining chair / outdoor dining chair / patio chair, not: [lounge, rocking, adirondack, swing, gravity, camping, egg]}
    - patio umbrella / market umbrella / garden parasol
    - umbrella base / parasol base / patio umbrella stand
    - {kind: picnic table, not: [kids, squirrel, toddler]}
    - {kind: outdoor tablecloth / vinyl tablecloth, not: [christmas, halloween]}
    - {kind: melamine dinnerware / melamine plate, not: [kids, toddler]}
    - {kind: outdoor string light / patio light / solar string light, not: [christmas, halloween, icicle, flood, security]}
    - outdoor chair cushion / patio chair cushion / outdoor seat cushion
    - citronella candle
    - outdoor serving cart / outdoor bar cart
    - mesh food cover / food tent
    - bistro set
    - outdoor bar stool / patio bar stool
    - outdoor dining bench / picnic bench
    - {kind: acrylic tumbler / acrylic wine glass, not: [straw, blank, rock]}
    - {kind: beverage dispenser / drink dispenser, not: [commercial, insulated, liquor, fridge]}
    - {kind: umbrella light, not: [photography, studio, softbox]}
    - tablecloth clip / tablecloth weight
    - {kind: beverage tub / patio cooler, not: [evaporative]}
    - melamine bowl / melamine platter
- title: The Front Porch @ Sit a While
  context: porch seating, planters and front door decor
  departments: [garden, home]
  not: [christmas, halloween]
  kinds:
    - porch swing
    - outdoor rocking chair / porch rocker / patio rocking chair / patio rocker / porch rocking chair
    - {kind: outdoor glider / patio glider / glider bench, not: [airplane, foam, swing set]}
    - {kind: doormat / welcome mat / door mat, not: [bath, car, garage]}
    - door wreath
    - {kind: urn planter / outdoor planter / planter box / tall planter, not: [raised bed, vegetable]}
    - {kind: hanging basket, not: [fruit, storage, kitchen, shower, closet, nursery, cabinet, office]}
    - porch light / outdoor wall lantern / outdoor wall light / outdoor sconce
    - house number / address plaque / address sign
    - {kind: mailbox, not: [toy, valentine, classroom, office, suggestion]}
    - {kind: porch sign / welcome sign, not: [wedding, shower, birthday, classroom, graduation]}
    - wind chime / windchime
    - {kind: outdoor bench / garden bench / patio bench / porch bench, not: [potting, picnic]}
    - garden flag / house flag
    - {kind: outdoor pillow, not: [camping, inflatable]}
    - {kind: plant stand, not: [grow light, desktop]}
    - outdoor side table / patio side table
    - {kind: door knocker, not: [earring]}
    - {kind: outdoor lantern / solar lantern, not: [camping]}
    - {kind: flag pole / flagpole, not: [golf, atv, handheld, truck, boat, desk]}
    - artificial topiary
    - adirondack chair
- title: Around the Fire Pit @ Stay Out Late
  context: fire pits, patio heaters and outdoor seating
  departments: [garden, home]
  kinds:
    - {kind: fire pit / fire bowl / firepit / fire ring, not: [replacement]}
    - adirondack chair
    - chiminea / outdoor fireplace
    - {kind: firewood rack / log rack / log holder / firewood holder, not: [gas log]}
    - {kind: roasting stick / marshmallow skewer / roasting fork / marshmallow stick, not: [carving, turkey]}
    - fire poker / log tongs
    - fire pit cover
    - {kind: spark screen, not: [chainsaw, muffler, chimney, exhaust]}
    - fire pit mat
    - {kind: patio heater / outdoor heater, not: [tankless, pond, coop]}
    - {kind: fire glass / lava rock, not: [bead, bracelet, aquarium, bonsai, grill, diffuser]}
    - {kind: fire starter / firestarter, not: [ferro, magnesium, flint, paracord]}
    - {kind: garden torch / tiki torch / citronella torch / patio torch, not: [weed, flamethrower]}
    - fire table
    - {kind: outdoor string light / patio light, not: [christmas, halloween, flood, security]}
    - kindling / fatwood / kiln dried firewood
    - log carrier / firewood carrier
    - fire pit grate / campfire grill
    - {kind: outdoor blanket, not: [emergency, beach, frost, horse, mylar]}
    - citronella candle
    - outdoor side table
    - {kind: heat resistant gloves, not: [hair, sublimation, curling, oven mitt, lab]}
    - pie iron
- title: Backyard Grilling @ Fire Up the Grates
  context: barbecue grills and grilling tools
  departments: [garden, kitchen]
  kinds:
    - gas grill / propane grill / gas barbecue / bbq grill / barbecue grill
    - charcoal grill / kettle grill / kamado grill / charcoal barbecue
    - grill tongs / bbq tongs / barbecue tongs
    - grill spatula / bbq spatula
    - {kind: grill brush / bbq brush / grill scraper, not: [car]}
    - grill tool set / bbq tool set / grill tool / bbq tool / barbecue tool / grilling tool
    - charcoal briquette / lump charcoal
    - chimney starter / charcoal starter / charcoal chimney
    - {kind: skewer / kabob rack, not: [cocktail, bike, quick release, fruit pick, appetizer, axle, bird]}
    - grill basket / grill topper / grill wok
    - {kind: grill cover / bbq cover, not: [car, truck, speaker, jeep, bumper]}
    - {kind: grill mat, not: [car]}
    - {kind: meat thermometer / grill thermometer / bbq thermometer, not: [candy]}
    - grill gloves / bbq gloves
    - {kind: basting brush, not: [hair, paint]}
    - {kind: outdoor griddle / flat top grill / grill griddle, not: [electric, commercial, stovetop]}
    - {kind: burger press / grill press, not: [panini, electric, commercial]}
    - {kind: grill light, not: [truck, strobe, amber, grille]}
    - bbq apron / grill apron
    - grill fork / bbq fork
    - {kind: wood chips / grilling plank, not: [mulch, bedding, craft, brewing, wine, cocktail]}
    - rotisserie kit
    - {kind: grill grate / cooking grate, not: [stove, range]}
    - {kind: corn holder, not: [squirrel, feeder]}
    - grill cleaner
- title: Smoking Low and Slow @ Brisket Takes Its Time
  context: meat smokers, wood and barbecue rubs
  departments: [garden, kitchen, grocery]
  kinds:
    - {kind: smoker, not: [bee, cocktail, incense, beekeeping, whiskey, candle, tobacco, german, gun]}
    - pellet grill
    - {kind: wood pellets / smoking pellets / hardwood pellets / bbq pellets, not: [heating, litter, bedding, mushroom, stove]}
    - {kind: wood chips / wood chunks / smoking chips, not: [mulch, bedding, craft, brewing, cocktail, whiskey]}
    - bbq rub / barbecue rub / dry rub / brisket rub / rib rub / bbq seasoning
    - bbq sauce / barbecue sauce
    - {kind: butcher paper, not: [art, craft]}
    - {kind: meat claws / meat shredder, not: [electric, cheese]}
    - meat injector / marinade injector
    - wireless meat thermometer / smoker thermometer / meat thermometer / bbq thermometer
    - rib rack
    - smoker box / smoker tube
    - {kind: brisket knife / slicing knife, not: [bread, sushi, sashimi, tomato, cake, electric]}
    - {kind: bbq gloves / grill gloves / heat resistant gloves, not: [hair, sublimation, curling, welding]}
    - lump charcoal / charcoal briquette
    - basting brush / basting mop
    - smoker cover
    - {kind: drip pan, not: [oil, stove, range, burner, automotive, garage, washer, refrigerator, water heater, plant]}
    - chimney starter
    - bbq tongs / grill tongs
    - {kind: boning knife, not: [fishing]}
    - {kind: carving board, not: [linoleum, rubber, leather, stamp]}
    - {kind: meat hook / sausage hanger, not: [gambrel]}
    - {kind: brine mix, not: [shrimp, pickle]}
- title: Poolside Afternoons @ Float the Day Away
  context: pool floats, loungers and poolside furniture
  departments: [garden, toys, home]
  season: summer
  not: [billiard, cue]
  kinds:
    - {kind: pool float / pool lounger / inflatable float / pool raft / floating lounge / pool mat, not: [chlorine, valve, thermometer, fishing]}
    - outdoor chaise lounge / sun lounger / patio chaise / pool chaise / pool lounge chair
    - pool towel / beach towel
    - pool noodle
    - {kind: swim ring / pool tube / swim tube, not: [hose, pump, filter]}
    - inflatable pool / above ground pool / kiddie pool / paddling pool
    - patio umbrella / garden parasol / market umbrella / cantilever umbrella
    - floating drink holder / floating cooler
    - {kind: diving toy / dive ring / pool toy / dive stick, not: [bath, scuba, table]}
    - pool basketball / pool volleyball
    - beach ball
    - pool towel rack
    - {kind: outdoor shower, not: [camping, bag, tent]}
    - pool storage bin
    - swim goggles / swimming goggles
    - pool hammock / water hammock
    - {kind: water blaster / water squirter, not: [pressure, flosser]}
    - outdoor side table / patio side table
    - floating pool light
    - {kind: pool slide, not: [sandal, slipper]}
    - {kind: patio cooler / rolling cooler, not: [evaporative]}
    - beverage tub
- title: Opening the Pool @ Crystal Clear All Summer
  context: swimming pool cleaning and maintenance equipment
  departments: [garden]
  not: [billiard, cue, pond]
  kinds:
    - {kind: pool skimmer / pool net / leaf skimmer / pool rake / leaf net, not: [volleyball]}
    - pool vacuum
    - robotic pool cleaner / pool cleaner
    - {kind: pool brush, not: [table, felt]}
    - pool test strip / pool test kit / pool tester
    - pool pump
    - pool filter / pool filter cartridge / sand filter
    - {kind: solar pool cover / pool cover / solar cover / solar blanket, not: [table, windshield]}
    - pool pole / pool telescopic pole
    - pool hose / backwash hose
    - pool thermometer
    - {kind: chlorine dispenser / chlorine floater / chemical dispenser, not: [laundry, janitorial]}
    - {kind: pool ladder / pool step, not: [dog]}
    - skimmer basket
    - pool clarifier
    - pool cover reel / solar reel
    - pool heater
    - skimmer sock
    - {kind: pool light, not: [table, ball]}
    - pool cover pump
    - {kind: pool repair kit / pool patch, not: [tip, table]}
    - {kind: filter sand / pool filter ball, not: [aquarium]}
    - pool vacuum head

# Model-written starter scenes: garden, patio, grill and pool.
- title: The Vegetable Patch @ Grow Your Own Dinner
  context: vegetable seeds, raised beds and gardening tools
  departments: [garden]
  kinds:
    - {kind: raised garden bed / raised bed / garden bed / raised planter / elevated planter, not: [dog, mattress, air bed]}
    - {kind: vegetable seeds / tomato seeds / pepper seeds / lettuce seeds / cucumber seeds / carrot seeds / squash seeds / bean seeds / radish seeds, not: [roasted, spice, seasoning, snack]}
    - tomato cage
    - {kind: garden hoe / cultivator, doubt: 2, not: [sweep, shank, tractor, tine, disc, attachment]}
    - {kind: trowel, doubt: 1, not: [masonry, concrete, drywall, notched, margin, brick, plaster, camping, finishing, pointing]}
    - {kind: vegetable fertilizer / tomato fertilizer / plant food, doubt: 2, not: [orchid, indoor, succulent, houseplant, aquarium, palm, rose, bonsai, cactus, lawn, flower, bloom, azalea, violet, citrus, tree]}
    - {kind: grow bag, doubt: 1, not: [mushroom, sleep]}
    - {kind: garden netting / bird netting, doubt: 2, not: [pond, aviary, poultry]}
    - {kind: gardening gloves / garden gloves, not: [kids]}
    - {kind: watering can, doubt: 1, not: [decorative, miniature, kids, bonsai]}
    - {kind: plant stake / garden cane / garden stake / plant support, doubt: 2, not: [solar, decorative, orchid, moss, monstera, memorial, ornament, flower, indoor, light]}
    - {kind: compost bin / compost tumbler / composter, doubt: 2, not: [countertop, kitchen]}
    - {kind: harvest basket / trug, doubt: 1}
    - {kind: garden fork, doubt: 1}
    - {kind: garden soil / potting mix / potting soil, doubt: 2, not: [orchid, cactus, succulent, bonsai, violet, houseplant, indoor]}
    - {kind: trellis, doubt: 2, not: [rug, curtain, wallpaper, artificial, indoor, pillow, rose, decorative, privacy, wall decor]}
    - {kind: garden shovel / garden spade, doubt: 1}
    - {kind: garden rake / bow rake, doubt: 1, not: [zen]}
    - {kind: plant tie / plant clip / garden twine, doubt: 1}
    - {kind: garden hose, doubt: 3, not: [rv]}
    - {kind: soil tester / soil test kit, doubt: 1, not: [compaction]}
    - {kind: row cover / plant cover, doubt: 2, not: [shrub, tree, decorative]}
- title: Starting From Seed @ A Head Start on Spring
  context: seed starting trays, lights and greenhouses
  departments: [garden]
  season: spring
  kinds:
    - {kind: seed tray / seed starter tray / propagator / seedling tray / germination tray / seed starter kit / plant tray, doubt: 1, not: [bird, feeder, catcher, drip, sprouting]}
    - {kind: seed starting mix / potting mix / potting soil, doubt: 2, not: [orchid, cactus, succulent, bonsai, violet, houseplant]}
    - {kind: seedling heat mat / plant heat mat / germination heat mat, not: [reptile, snow]}
    - {kind: grow light / grow lamp / plant light, doubt: 2, not: [aquarium, 1000w, reptile, 600w, 2000w, commercial]}
    - peat pot / peat pellet
    - {kind: plant label / plant marker / plant tag / garden marker, not: [memorial]}
    - {kind: greenhouse / cold frame, doubt: 3, not: [film, clip, terrarium, commercial, replacement]}
    - {kind: nursery pot / seedling pot, doubt: 1}
    - dibber / dibbler
    - {kind: plant mister, doubt: 3}
    - {kind: vermiculite, not: [fireplace, reptile, firebrick, gas log]}
    - humidity dome
    - {kind: potting bench, doubt: 3}
    - {kind: vegetable seeds / tomato seeds / pepper seeds / lettuce seeds, not: [roasted, spice, seasoning]}
    - {kind: perlite, doubt: 2}
    - {kind: coco coir / peat moss, doubt: 2, not: [doormat, liner, pole, reptile, mat]}
    - {kind: flower seeds / herb seeds, not: [bird, bead, roasted, tea, spice]}
    - {kind: transplanter / hand trowel, doubt: 2, not: [masonry, concrete, camping, drywall]}
    - {kind: soil moisture meter / soil thermometer, doubt: 4}
    - {kind: seed organizer / seed envelope, not: [bead]}
- title: Planting Flower Beds @ Color All Season
  context: flower seeds, bulbs and planting tools
  departments: [garden]
  not: [artificial, fake]
  kinds:
    - {kind: flower seeds / wildflower seeds / sunflower seeds / zinnia seeds / marigold seeds / poppy seeds, not: [bird, roasted, snack, salted, sprouting, microgreen, bead, baking]}
    - {kind: flower bulb / tulip bulb / daffodil bulb / lily bulb / iris bulb, not: [light, led, lamp, watt, chandelier]}
    - {kind: bulb planter / planting auger, not: [hydroponic, terrarium, glass]}
    - {kind: trowel / transplanter, doubt: 1, not: [masonry, concrete, drywall, notched, margin, brick, plaster, camping, finishing, pointing]}
    - {kind: garden kneeler / kneeling pad, not: [bath, yoga, mechanic, prayer]}
    - gardening gloves / garden gloves
    - {kind: garden edging / landscape edging / garden border / lawn edging, not: [mold]}
    - {kind: mulch, doubt: 2, not: [blade, mower, playground, film, plastic, glue, kit]}
    - {kind: flower fertilizer / rose food / bloom booster / plant food, doubt: 2, not: [tomato, indoor, vegetable, aquarium, succulent, orchid, citrus, palm, bonsai]}
    - {kind: weeder / weed puller, doubt: 1, not: [vinyl, craft, lake, torch]}
    - {kind: trellis / garden obelisk, doubt: 4, not: [rug, curtain, wallpaper, indoor, cucumber, tomato]}
    - {kind: rose bush, doubt: 1, not: [silk, plastic]}
    - {kind: landscape fabric / weed barrier, doubt: 2}
    - {kind: garden shovel / garden spade, not: [kids, toy]}
    - {kind: hand cultivator / hand rake, not: [zen, clam]}
    - {kind: garden soil / potting mix, doubt: 2, not: [orchid, cactus, succulent, bonsai, houseplant]}
    - {kind: pruning shears / hand pruner, doubt: 3}
    - {kind: garden tool set, not: [kids, succulent, bonsai, mini]}
    - {kind: plant support / plant stake, doubt: 2, not: [tomato, moss, orchid, monstera, cucumber]}
    - {kind: plant marker / plant label, doubt: 2}
    - {kind: perennial plant / hydrangea plant / hosta, doubt: 1}
- title: Windowsill Herb Garden @ Snip and Season
  context: herb seeds and indoor growing kits
  departments: [garden, kitchen]
  not: [artificial, fake]
  kinds:
    - {kind: herb garden kit / herb growing kit / herb garden / indoor garden, doubt: 1, not: [raised bed, fairy, zen, book, sign, outdoor]}
    - {kind: herb planter / herb pot, not: [raised bed, elevated]}
    - {kind: basil seeds / herb seeds / parsley seeds / cilantro seeds / thyme seeds / chive seeds / mint seeds / oregano seeds, doubt: 1, not: [drink, edible, spice]}
    - hydroponic growing system / indoor hydroponic garden
    - {kind: herb scissors / herb snips, doubt: 1}
    - {kind: windowsill planter / window box, doubt: 3, not: [bakery, cake, cookie, gift, railing, bracket, outdoor, hanging]}
    - {kind: plant marker / herb marker / plant label, doubt: 3}
    - {kind: potting mix / potting soil, doubt: 3, not: [orchid, cactus, succulent, bonsai, violet]}
    - {kind: watering can, doubt: 3, not: [gallon, decorative, kids]}
    - {kind: grow light, doubt: 3, not: [aquarium, 1000w, 600w, tent, commercial]}
    - {kind: microgreen seeds / microgreen kit, doubt: 3}
    - {kind: self watering pot / self watering planter / plant pot / flower pot, doubt: 4, not: [gallon, orchid, hanging, tall, urn, outdoor, large]}
    - {kind: plant mister, doubt: 3}
    - {kind: plant saucer, doubt: 3}
    - {kind: peat pellet / seed pod, doubt: 2, not: [dried, lotus, decorative]}
    - {kind: liquid plant food / hydroponic nutrient, doubt: 3, not: [orchid, succulent, aquarium, lawn, bloom, bonsai]}
    - {kind: herb keeper / herb saver, doubt: 4}
    - {kind: mini garden tool, doubt: 2, not: [fairy, zen, dollhouse]}
    - {kind: sprouting jar / seed sprouter, doubt: 5}
- title: Indoor Jungle @ Happy Houseplants
  context: houseplants, pots and indoor plant care
  departments: [garden, home]
  not: [artificial, fake, faux]
  kinds:
    - {kind: houseplant / live indoor plant / house plant / pothos / monstera plant / snake plant / philodendron, doubt: 1}
    - {kind: plant pot / indoor planter / flower pot / ceramic planter / succulent planter / self watering planter, doubt: 1, not: [railing, nursery, gallon, outdoor, urn]}
    - {kind: plant stand, doubt: 1, not: [wedding]}
    - {kind: plant hanger / hanging planter, doubt: 1, not: [railing, fence, shepherd, bracket, outdoor]}
    - {kind: potting mix / potting soil, doubt: 2, not: [vegetable, tomato, seed starting, raised bed]}
    - {kind: plant mister, not: [system]}
    - {kind: watering can, doubt: 2, not: [decorative, kids, 2 gallon]}
    - {kind: houseplant fertilizer / indoor plant food / plant food, doubt: 2, not: [tomato, vegetable, lawn, rose, aquarium, citrus, palm, azalea, shrub]}
    - moss pole
    - {kind: moisture meter / soil tester, doubt: 1, not: [wood, firewood, drywall, grain, concrete, pinless, compaction]}
    - plant saucer
    - watering globe / watering spike
    - {kind: terrarium, doubt: 2, not: [reptile, gecko, tortoise, snake, amphibian, heat, substrate, frog]}
    - propagation station
    - {kind: grow light / plant light, doubt: 1, not: [aquarium, 1000w, 600w, tent, commercial]}
    - {kind: pruning snips / plant scissors, doubt: 1, not: [aquarium, aquascaping]}
    - {kind: perlite / orchid bark, doubt: 1}
    - {kind: plant caddy, doubt: 2}
    - {kind: wall planter, doubt: 2, not: [outdoor, fence]}
    - {kind: live succulent / cactus plant / air plant, doubt: 1}
    - {kind: bonsai tree, doubt: 2, not: [crystal, led, gemstone, seeds, wire, outdoor, building]}
    - {kind: plant clip / plant tie, doubt: 2, not: [tomato, grafting, tree]}
    - repotting mat
- title: Lawn Care Saturday @ Mow, Edge, Admire
  context: lawn mowers, seed and lawn care tools
  departments: [garden]
  kinds:
    - {kind: lawn mower / lawnmower / push mower / reel mower / riding mower / lawn tractor, doubt: 1, not: [toy, bubble, carburetor, gasket]}
    - {kind: string trimmer / grass trimmer / weed trimmer / weed wacker / brush cutter, not: [hedge, carburetor, toy]}
    - {kind: grass seed / lawn seed, not: [cat, ornamental, aquarium, wheatgrass, pampas]}
    - lawn fertilizer / lawn food
    - {kind: edger, doubt: 1, not: [paint, concrete, cement, leather, floor, stamp, punch, hair, carburetor, belt, cake]}
    - {kind: broadcast spreader / seed spreader / fertilizer spreader / lawn spreader / drop spreader, not: [salt, atv]}
    - {kind: lawn sprinkler / oscillating sprinkler / impact sprinkler, not: [kids, splash]}
    - lawn aerator
    - dethatcher / scarifier
    - trimmer line / trimmer spool
    - {kind: grass shears, doubt: 1}
    - {kind: weed puller / weeder, doubt: 1, not: [vinyl, craft, lake]}
    - lawn roller
    - {kind: leaf blower, doubt: 2, not: [toy, bubble, carburetor]}
    - {kind: lawn rake / leaf rake, not: [pool, zen]}
    - mower blade
    - {kind: garden hose, doubt: 3, not: [rv, drinking]}
    - {kind: trimmer head, not: [beard, hair, shaver, nose, hedge]}
    - {kind: lawn edging / landscape edging, doubt: 3}
    - {kind: grass catcher / grass bag, not: [straw, woven, tote]}
    - {kind: mower cover, doubt: 3}
    - {kind: garden sprayer / pump sprayer, doubt: 3, not: [oil, hair, car wash, mister, foam]}
- title: Watering the Garden @ Green Through the Heat
  context: garden hoses, sprinklers and irrigation
  departments: [garden]
  season: summer
  kinds:
    - {kind: garden hose / water hose / expandable hose, not: [rv, heater, washing machine, radiator, coolant, dishwasher, refrigerator, bidet, shower, marine, faucet supply, braided supply]}
    - {kind: hose nozzle / hose spray gun / spray nozzle / garden nozzle, not: [pressure washer, paint, windshield, aerosol, fuel, bidet, vacuum, fire, sink, kitchen, air, coolant, shower]}
    - {kind: hose reel / hose cart, not: [air, pneumatic, fuel, pressure washer, welding, grease, oil, fire, rv]}
    - {kind: sprinkler, not: [kids, splash, fire, sugar, holy, pool, inflatable, trampoline, powder]}
    - {kind: watering can, not: [decorative, miniature, kids]}
    - {kind: drip irrigation kit / irrigation kit / irrigation system, not: [nasal, ear, oral, sinus, wound]}
    - soaker hose
    - {kind: water timer / hose timer / sprinkler timer / irrigation timer / sprinkler controller, not: [heater, egg, liquid motion]}
    - {kind: watering wand / water wand, not: [flosser]}
    - rain barrel / water butt
    - {kind: garden hose splitter / garden hose connector / garden hose adapter / garden hose quick connect / 2 way hose splitter, doubt: 1, not: [vacuum, propane, air, cpap, dust, radiator, pool, sewer, pressure washer]}
    - {kind: rain gauge, doubt: 4}
    - {kind: garden hose holder / garden hose hanger / hose pot / water hose holder, not: [cpap, vacuum, air, shower, sewer, scuba]}
    - {kind: garden hose washer, not: [pressure, machine, windshield, shower]}
    - {kind: hose repair kit / hose mender, not: [air, fuel, radiator, hydraulic]}
    - drip tubing / irrigation tubing
    - {kind: drip emitter / dripper, not: [coffee, pour over, reptile, honey]}
    - {kind: watering spike / watering globe, doubt: 1}
    - {kind: soil moisture meter, doubt: 1, not: [arduino]}
    - {kind: hose shut off valve / sprinkler valve, not: [fuel, gas, propane, air, toilet]}
    - garden hose guide
    - tree watering bag
- title: Pruning Day @ Shape Hedges and Trees
  context: pruning and hedge cutting tools
  departments: [garden, tools]
  kinds:
    - pruning shears / secateurs / hand pruner / pruner / garden shears
    - {kind: lopper, not: [replacement]}
    - {kind: hedge trimmer, not: [toy, carburetor]}
    - hedge shears / hedge clipper
    - {kind: pruning saw / folding saw / bow saw, not: [drywall, woodworking, bone, camping, survival, game]}
    - pole saw / pole pruner / tree trimmer
    - {kind: chainsaw / chain saw, doubt: 1, not: [toy, carburetor, halloween, prop, mill]}
    - {kind: gardening gloves / garden gloves / pruning gloves / leather work gloves, doubt: 2}
    - {kind: pruner sharpener / garden tool sharpener, not: [kitchen, mower]}
    - {kind: garden waste bag / yard waste bag / leaf bag / garden bag, doubt: 2, not: [grow, tote, tea, tool]}
    - {kind: wood chipper / garden shredder, doubt: 2}
    - pruning sealer
    - {kind: chainsaw chain / saw chain, doubt: 2}
    - {kind: pruning knife, doubt: 1}
    - {kind: pruning snips / garden scissors, doubt: 2, not: [bud, herb]}
    - {kind: safety glasses, doubt: 3, not: [laser, lab, shooting, welding, kids, racquetball]}
    - {kind: chainsaw chaps / forestry helmet, doubt: 1}
    - {kind: bar chain oil / chainsaw oil, doubt: 2, not: [bicycle, bike, motorcycle]}
    - {kind: garden cart / wheelbarrow, doubt: 5, not: [planter, decorative, seat, hose, kids]}
- title: Fall Yard Cleanup @ Rake, Bag, Done
  context: leaf blowers, rakes and yard cleanup
  departments: [garden, tools]
  season: autumn
  kinds:
    - {kind: rake, doubt: 1, not: [golf, zen, roof, snow, carpet, toy, bunker, grooming, undercoat, pool, lake, hair, asphalt, beach, ash, clam, sand, thatch, tractor, kids, dog]}
    - {kind: leaf blower / backpack blower / cordless blower / handheld blower, not: [snow, toy, bubble, carburetor, computer]}
    - {kind: leaf bag / yard waste bag / garden waste bag / lawn bag, not: [tea, tote, gift, pool, crossbody]}
    - {kind: leaf scoop / leaf grabber, not: [tea, pool]}
    - {kind: wheelbarrow, doubt: 2, not: [planter, decorative, kids, miniature, tire, toy]}
    - {kind: garden cart / yard cart / dump cart / garden wagon, doubt: 1, not: [planter, decorative, seat, hose, beach]}
    - {kind: leaf vacuum / leaf mulcher / blower vacuum, not: [pool]}
    - gutter scoop / gutter cleaning tool
    - lawn sweeper
    - {kind: compost bin / composter, doubt: 2, not: [kitchen, countertop, worm]}
    - {kind: work gloves / garden gloves / gardening gloves, doubt: 2, not: [welding, mechanic, disposable, chemical, electrical, cut resistant, impact]}
    - {kind: push broom, doubt: 3}
    - {kind: patio furniture cover, doubt: 4}
    - {kind: tarp, doubt: 4, not: [camping, hammock, shade]}
    - {kind: pruning shears / hand pruner, doubt: 2}
    - {kind: gutter guard, doubt: 3}
    - {kind: hedge trimmer, doubt: 3}
    - {kind: plant cover / frost blanket, doubt: 4}
    - {kind: faucet cover, doubt: 4, not: [bath, bathtub, baby, sink, hole]}
    - {kind: wood chipper / chipper shredder, doubt: 2}
- title: Backyard Bird Watching @ Invite the Songbirds
  context: wild bird feeders, seed and houses
  departments: [garden, pets, outdoors]
  not: [parrot, parakeet, cockatiel, cage, chicken]
  kinds:
    - bird feeder / birdfeeder / finch feeder / tube feeder / seed feeder
    - {kind: wild bird seed / wild bird food / bird seed / birdseed, doubt: 1, not: [canary, budgie, wedding]}
    - {kind: bird bath / birdbath, not: [miniature, fairy]}
    - {kind: birdhouse / bird house / nest box / wren house / bluebird house, not: [ornament, unfinished, miniature, craft, paint]}
    - hummingbird feeder
    - {kind: suet / fat ball, not: [baking, pudding]}
    - suet feeder
    - hummingbird nectar
    - {kind: shepherd hook / feeder pole, doubt: 2, not: [earring, costume, wedding]}
    - squirrel baffle
    - {kind: dried mealworms / mealworms, doubt: 2, not: [reptile, gecko, dragon, hedgehog]}
    - bird bath fountain
    - nyjer seed / thistle seed
    - {kind: binoculars, doubt: 2, not: [toy, night vision, marine, astronomy, opera, rangefinder, theater, tactical]}
    - {kind: oil sunflower seed, not: [sprouting, cooking, microgreen]}
    - oriole feeder
    - {kind: feeder hook / feeder hanger, not: [deer, fishing, horse]}
    - ant moat
    - bird bath heater
    - {kind: seed scoop, doubt: 2, not: [kitchen, pumpkin, melon]}
    - feeder cleaning brush
- title: Backyard Pond @ Still Water, Darting Koi
  context: garden pond pumps, liners and water features
  departments: [garden, pets]
  kinds:
    - {kind: pond pump / fountain pump / waterfall pump, doubt: 2, not: [sump, well, aquarium, pet, cat, sewage, utility, bilge, tabletop, fuel, chocolate]}
    - pond liner
    - pond filter
    - {kind: pond fountain / solar fountain / floating fountain, doubt: 3, not: [pool, birdbath, bird bath]}
    - koi food / pond fish food / pond sticks / pond pellets
    - {kind: pond net / pond netting, not: [hockey]}
    - {kind: pond light / submersible fountain light, doubt: 2, not: [pool, boat, fishing, diving, camera, vase, spa]}
    - pond aerator
    - {kind: pond water lily / floating water lily / live water lily / pond lily pad, doubt: 1, not: [lake, candle]}
    - pond waterfall / waterfall spillway
    - pond water treatment / pond clarifier / pond bacteria / pond dye
    - {kind: garden bridge, doubt: 3, not: [miniature, fairy, zen]}
    - pond spitter
    - pond heater / pond deicer
    - pond tubing / pond hose
    - pond skimmer
    - pond vacuum
    - {kind: fountain nozzle, doubt: 2, not: [soda, pen, pool, drinking]}
    - pond plant basket / aquatic planter
    - heron decoy
    - pond test kit
    - pond underlayment
    - {kind: pond uv clarifier / pond uv sterilizer, doubt: 1}
- title: Down the Garden Path @ Charm Around Every Corner
  context: garden ornaments, benches and path lights
  departments: [garden, home]
  kinds:
    - {kind: garden bench / outdoor bench / park bench, doubt: 1, not: [potting, miniature, kneeler]}
    - {kind: garden statue / garden sculpture / outdoor statue / garden figurine / yard statue, not: [miniature]}
    - {kind: stepping stone, doubt: 1, not: [balance, kids, mold, sensory, paint your own, memorial]}
    - {kind: garden arbor / garden arch / arbor, doubt: 1, not: [saw, drill, balloon, press, hole, mandrel, chuck, grinder, wedding]}
    - {kind: solar path light / pathway light / path light / solar garden light / landscape light, not: [transformer, underwater, flood, bulb, spotlight]}
    - {kind: outdoor fountain / garden fountain, doubt: 1, not: [drinking, dog]}
    - wind spinner / garden spinner / whirligig
    - garden gnome
    - gazing ball / gazing globe
    - {kind: sundial, not: [compass, necklace, pocket]}
    - {kind: decorative garden stake / solar stake / yard stake, doubt: 1}
    - {kind: wind chime / windchime, doubt: 2, not: [memorial, sympathy]}
    - bird bath / birdbath
    - {kind: garden flag, doubt: 2, not: [nfl, mlb, ncaa, christmas, halloween]}
    - {kind: trellis / obelisk, doubt: 2, not: [rug, curtain, wallpaper, netting, cucumber, crystal, indoor]}
    - {kind: solar lantern / garden lantern, doubt: 1}
    - {kind: garden edging / garden border / garden fence, doubt: 3, not: [electric, deer, chicken]}
    - {kind: birdhouse / bird house, doubt: 2, not: [unfinished, craft]}
    - {kind: urn planter / garden planter, doubt: 1, not: [raised bed, grow bag, hydroponic]}
    - {kind: garden sign / garden plaque, doubt: 2, not: [marker, vegetable, warning]}
    - {kind: garden stool, doubt: 3, not: [rolling, kneeler, folding]}
    - {kind: fairy garden, doubt: 4}
- title: Lounging on the Patio @ Living Room Outdoors
  context: patio sofas, lounge seating and shade
  departments: [garden, home]
  kinds:
    - {kind: patio conversation set / patio furniture set / conversation set / seating group / outdoor furniture set, not: [dining]}
    - outdoor sofa / patio sofa / patio sectional / outdoor sectional
    - {kind: patio lounge chair / outdoor club chair / patio chair / outdoor lounge chair, doubt: 1, not: [dining, camping, bar]}
    - outdoor coffee table / patio coffee table
    - cantilever umbrella / offset umbrella / patio umbrella
    - {kind: outdoor rug / patio rug, not: [doormat, rv]}
    - {kind: outdoor pillow, not: [camping, inflatable, backpacking, christmas]}
    - outdoor ottoman / patio ottoman
    - outdoor daybed / patio daybed
    - {kind: deck box, doubt: 3, not: [card, mtg, tcg, commander]}
    - {kind: pergola / gazebo, doubt: 1, not: [bracket, replacement, grill, feeder, pop up]}
    - {kind: hammock, doubt: 1, not: [toy, cat, camping, pool, foot, yoga, aerial, reptile, backpacking, stuffed, dog]}
    - outdoor side table / patio side table
    - {kind: shade sail / sun sail, doubt: 1, not: [hardware kit]}
    - {kind: outdoor cushion / patio cushion, not: [stadium, kneeling, hunting, dining, bar stool]}
    - outdoor loveseat / patio loveseat
    - {kind: chaise lounge, doubt: 1, not: [indoor, velvet, living room, bedroom, sectional sofa]}
    - adirondack chair
    - fire pit table / fire table
    - {kind: outdoor string light, doubt: 1, not: [christmas, halloween, icicle]}
    - {kind: egg chair / hanging chair / patio swing, doubt: 1, not: [sensory, kids, desk]}
    - {kind: zero gravity chair, not: [massage]}
    - {kind: patio furniture cover, doubt: 4}
- title: Dining Al Fresco @ Supper Under the Sky
  context: patio dining furniture and outdoor tableware
  departments: [garden, home, kitchen]
  season: summer
  kinds:
    - patio dining set / outdoor dining set
    - {kind: patio dining table / outdoor dining table / patio table, doubt: 1, not: [side, coffee, end, fire pit, camping]}
    - {kind: patio dining chair / outdoor dining chair / patio chair, doubt: 2, not: [lounge, rocking, adirondack, swing, gravity, camping, egg]}
    - patio umbrella / market umbrella / garden parasol
    - {kind: umbrella base / parasol base / patio umbrella stand, not: [beach, indoor]}
    - {kind: picnic table, doubt: 1, not: [kids, squirrel, toddler, dollhouse, miniature]}
    - {kind: outdoor tablecloth / vinyl tablecloth, doubt: 2, not: [christmas, halloween]}
    - {kind: melamine dinnerware / melamine plate, doubt: 2, not: [kids, toddler, christmas, halloween, commercial]}
    - {kind: outdoor string light / patio light / solar string light, doubt: 1, not: [christmas, halloween, icicle, flood, security]}
    - {kind: outdoor chair cushion / patio chair cushion / outdoor seat cushion, doubt: 3, not: [deep, lounge, chaise, adirondack, rocking, stadium]}
    - {kind: citronella candle, doubt: 2}
    - {kind: outdoor serving cart / outdoor bar cart, doubt: 1}
    - {kind: mesh food cover / food tent, doubt: 1}
    - {kind: bistro set, doubt: 1}
    - {kind: outdoor bar stool / patio bar stool, doubt: 4}
    - {kind: outdoor dining bench / picnic bench, doubt: 1}
    - {kind: acrylic tumbler / acrylic wine glass, doubt: 3, not: [straw, blank, rock]}
    - {kind: beverage dispenser / drink dispenser, doubt: 3, not: [commercial, insulated, liquor, fridge]}
    - {kind: umbrella light, doubt: 2, not: [photography, studio, softbox]}
    - {kind: tablecloth clip / tablecloth weight, doubt: 1}
    - {kind: beverage tub / patio cooler, doubt: 2, not: [evaporative]}
    - {kind: melamine bowl / melamine platter, doubt: 2, not: [christmas, halloween, commercial, dog, mixing, kids]}
- title: The Front Porch @ Sit a While
  context: porch seating, planters and front door decor
  departments: [garden, home]
  not: [christmas, halloween, valentine, patrick, easter]
  kinds:
    - {kind: porch swing, not: [replacement]}
    - outdoor rocking chair / porch rocker / patio rocking chair / patio rocker / porch rocking chair
    - {kind: outdoor glider / patio glider / glider bench, not: [airplane, foam, swing set]}
    - {kind: doormat / welcome mat / door mat, doubt: 1, not: [bath, car, garage, indoor, commercial, rv]}
    - {kind: door wreath, doubt: 1, not: [mini, storage]}
    - {kind: urn planter / outdoor planter / planter box / tall planter, doubt: 1, not: [raised bed, vegetable]}
    - {kind: hanging basket, doubt: 1, not: [fruit, storage, kitchen, shower, closet, nursery, cabinet, office]}
    - {kind: porch light / outdoor wall lantern / outdoor wall light / outdoor sconce, doubt: 1, not: [flood, wall pack, security]}
    - {kind: house number / address plaque / address sign, doubt: 2, not: [curb, reflective]}
    - {kind: mailbox, doubt: 4, not: [toy, classroom, office, suggestion]}
    - {kind: porch sign / welcome sign, doubt: 1, not: [wedding, shower, birthday, classroom, graduation]}
    - {kind: wind chime / windchime, doubt: 1, not: [memorial, sympathy]}
    - {kind: outdoor bench / garden bench / patio bench / porch bench, doubt: 1, not: [potting, picnic]}
    - {kind: garden flag / house flag, doubt: 3, not: [nfl, mlb, ncaa]}
    - {kind: outdoor pillow, doubt: 1, not: [camping, inflatable]}
    - {kind: plant stand, doubt: 4, not: [grow light, desktop]}
    - {kind: outdoor side table / patio side table, doubt: 2}
    - {kind: door knocker, doubt: 1, not: [earring]}
    - {kind: outdoor lantern / solar lantern, doubt: 2, not: [camping]}
    - {kind: flag pole / flagpole, doubt: 4, not: [golf, atv, handheld, truck, boat, desk, 20ft, 25ft, telescopic]}
    - {kind: artificial topiary, doubt: 1}
    - {kind: adirondack chair, doubt: 1}
- title: Around the Fire Pit @ Stay Out Late
  context: fire pits, patio heaters and outdoor seating
  departments: [garden, home]
  kinds:
    - {kind: fire pit / fire bowl / firepit / fire ring, not: [replacement]}
    - {kind: adirondack chair, doubt: 1}
    - {kind: chiminea / outdoor fireplace, doubt: 1}
    - {kind: firewood rack / log rack / log holder / firewood holder, doubt: 1, not: [gas log, indoor]}
    - {kind: roasting stick / marshmallow skewer / roasting fork / marshmallow stick, not: [carving, turkey]}
    - {kind: fire poker / log tongs, doubt: 1}
    - fire pit cover
    - {kind: spark screen, doubt: 1, not: [chainsaw, muffler, chimney, exhaust]}
    - fire pit mat
    - {kind: patio heater / outdoor heater, doubt: 5, not: [tankless, pond, coop]}
    - {kind: fire glass / lava rock, doubt: 1, not: [bead, bracelet, aquarium, bonsai, grill, diffuser, drinking, whiskey]}
    - {kind: fire starter / firestarter, doubt: 1, not: [ferro, magnesium, flint, paracord, survival, emergency, chimney, electric]}
    - {kind: garden torch / tiki torch / citronella torch / patio torch, doubt: 2, not: [weed, flamethrower]}
    - fire table
    - {kind: outdoor string light / patio light, doubt: 2, not: [christmas, halloween, flood, security]}
    - {kind: kindling / fatwood / kiln dried firewood, not: [splitter]}
    - log carrier / firewood carrier
    - {kind: fire pit grate / campfire grill, doubt: 1}
    - {kind: outdoor blanket, doubt: 3, not: [emergency, beach, frost, horse, mylar]}
    - {kind: citronella candle, doubt: 3}
    - {kind: outdoor side table, doubt: 4}
    - {kind: fire pit gloves / fireplace gloves, doubt: 1, not: [hair, sublimation, curling, oven mitt, lab]}
    - {kind: pie iron, doubt: 1}
- title: Backyard Grilling @ Fire Up the Grates
  context: barbecue grills and grilling tools
  departments: [garden, kitchen]
  kinds:
    - {kind: gas grill / propane grill / gas barbecue / bbq grill / barbecue grill, not: [indoor, replacement, commercial]}
    - charcoal grill / kettle grill / kamado grill / charcoal barbecue
    - grill tongs / bbq tongs / barbecue tongs
    - grill spatula / bbq spatula
    - {kind: grill brush / bbq brush / grill scraper, not: [car]}
    - {kind: grill tool set / bbq tool set / grill tool / bbq tool / barbecue tool / grilling tool, not: [toy]}
    - charcoal briquette / lump charcoal
    - chimney starter / charcoal starter / charcoal chimney
    - {kind: skewer / kabob rack, doubt: 1, not: [cocktail, bike, quick release, fruit pick, appetizer, axle, bird, fondue, candy, fruit]}
    - grill basket / grill topper / grill wok
    - {kind: grill cover / bbq cover, not: [car, truck, speaker, jeep, bumper]}
    - {kind: grill mat, not: [car, truck]}
    - {kind: meat thermometer / grill thermometer / bbq thermometer, not: [candy]}
    - grill gloves / bbq gloves
    - {kind: basting brush, doubt: 2, not: [hair, paint]}
    - {kind: outdoor griddle / flat top grill / grill griddle, doubt: 1, not: [electric, commercial, stovetop]}
    - {kind: burger press / grill press, not: [panini, electric, commercial]}
    - {kind: grill light, not: [truck, strobe, amber, grille]}
    - bbq apron / grill apron
    - grill fork / bbq fork
    - {kind: wood chips / grilling plank, doubt: 1, not: [mulch, bedding, craft, brewing, wine, cocktail]}
    - {kind: rotisserie kit, not: [oven, air fryer]}
    - {kind: grill grate / cooking grate, doubt: 2, not: [stove, range, fire pit]}
    - {kind: corn holder, not: [squirrel, feeder]}
    - {kind: grill cleaner, not: [commercial]}
- title: Smoking Low and Slow @ Brisket Takes Its Time
  context: meat smokers, wood and barbecue rubs
  departments: [garden, kitchen, grocery]
  kinds:
    - {kind: smoker, doubt: 1, not: [bee, cocktail, incense, beekeeping, whiskey, candle, tobacco, german, gun, cigarette, figurine, toothpaste]}
    - pellet grill
    - {kind: wood pellets / smoking pellets / hardwood pellets / bbq pellets, not: [heating, litter, bedding, mushroom, stove]}
    - {kind: wood chips / wood chunks / smoking chips, not: [mulch, bedding, craft, brewing, cocktail, whiskey]}
    - bbq rub / barbecue rub / dry rub / brisket rub / rib rub / bbq seasoning
    - {kind: bbq sauce / barbecue sauce, doubt: 1, not: [korean, chinese, japanese, packet]}
    - {kind: butcher paper, not: [art, craft, easel, bulletin, table]}
    - {kind: meat claws / meat shredder, not: [electric, cheese]}
    - meat injector / marinade injector
    - {kind: wireless meat thermometer / smoker thermometer / meat thermometer / bbq thermometer, doubt: 1}
    - rib rack
    - smoker box / smoker tube
    - {kind: brisket knife / slicing knife, doubt: 1, not: [bread, sushi, sashimi, tomato, cake, electric]}
    - {kind: bbq gloves / grill gloves / heat resistant gloves, doubt: 2, not: [hair, sublimation, curling, welding]}
    - {kind: lump charcoal / charcoal briquette, doubt: 1}
    - {kind: basting brush / basting mop, doubt: 2}
    - smoker cover
    - {kind: drip pan, doubt: 3, not: [oil, stove, range, burner, automotive, garage, washer, refrigerator, water heater, plant]}
    - {kind: chimney starter, doubt: 1}
    - {kind: bbq tongs / grill tongs, doubt: 1}
    - {kind: boning knife, doubt: 4, not: [fishing]}
    - {kind: carving board, doubt: 3, not: [linoleum, rubber, leather, stamp]}
    - {kind: meat hook / sausage hanger, doubt: 5, not: [gambrel]}
    - {kind: brine mix, doubt: 4, not: [shrimp, pickle]}
- title: Poolside Afternoons @ Float the Day Away
  context: pool floats, loungers and poolside furniture
  departments: [garden, toys, home]
  season: summer
  not: [billiard, cue]
  kinds:
    - {kind: pool float / pool lounger / inflatable float / pool raft / floating lounge / pool mat, not: [chlorine, valve, thermometer, fishing, switch, alarm]}
    - outdoor chaise lounge / sun lounger / patio chaise / pool chaise / pool lounge chair
    - {kind: pool towel / beach towel, doubt: 1}
    - pool noodle
    - {kind: swim ring / pool tube / swim tube, doubt: 1, not: [hose, pump, filter]}
    - {kind: inflatable pool / above ground pool / kiddie pool / paddling pool, doubt: 2, not: [dog, liner]}
    - patio umbrella / garden parasol / market umbrella / cantilever umbrella
    - floating drink holder / floating cooler
    - {kind: diving toy / dive ring / pool toy / dive stick, doubt: 1, not: [bath, scuba, table, boat, dinghy]}
    - pool basketball / pool volleyball
    - {kind: beach ball, doubt: 1}
    - pool towel rack
    - {kind: outdoor shower, doubt: 4, not: [camping, bag, tent]}
    - {kind: pool storage bin, doubt: 2}
    - {kind: swim goggles / swimming goggles, doubt: 2, not: [racing, competition]}
    - {kind: pool hammock / water hammock, doubt: 1}
    - {kind: water blaster / water squirter, doubt: 1, not: [pressure, flosser]}
    - {kind: outdoor side table / patio side table, doubt: 2}
    - {kind: floating pool light, doubt: 3}
    - {kind: pool slide, doubt: 1, not: [sandal, slipper]}
    - {kind: patio cooler / rolling cooler, doubt: 2, not: [evaporative]}
    - {kind: beverage tub, doubt: 2}
- title: Opening the Pool @ Crystal Clear All Summer
  context: swimming pool cleaning and maintenance equipment
  departments: [garden]
  not: [billiard, cue, pond]
  kinds:
    - {kind: pool skimmer / pool net / leaf skimmer / pool rake / leaf net, not: [volleyball]}
    - pool vacuum
    - {kind: robotic pool cleaner / pool cleaner, not: [table]}
    - {kind: pool brush, not: [table, felt]}
    - pool test strip / pool test kit / pool tester
    - {kind: pool pump, not: [air pump]}
    - pool filter / pool filter cartridge / sand filter
    - {kind: solar pool cover / pool cover / solar cover / solar blanket, doubt: 1, not: [table, windshield, winter]}
    - pool pole / pool telescopic pole
    - pool hose / backwash hose
    - pool thermometer
    - {kind: chlorine dispenser / chlorine floater / chemical dispenser, not: [laundry, janitorial]}
    - {kind: pool ladder / pool step, doubt: 2, not: [dog]}
    - skimmer basket
    - pool clarifier
    - pool cover reel / solar reel
    - {kind: pool heater, doubt: 1}
    - skimmer sock
    - {kind: pool light, doubt: 3, not: [table, ball]}
    - pool cover pump
    - {kind: pool repair kit / pool patch, doubt: 2, not: [tip, table, float]}
    - {kind: filter sand / pool filter ball, doubt: 1, not: [aquarium]}
    - pool vacuum head
    - pool shock
    - pool chlorine tablet / pool chlorine
    - pool algaecide
    - pool opening kit / pool start up kit

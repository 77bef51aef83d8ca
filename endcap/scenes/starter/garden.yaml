# Model-written starter scenes: garden, patio, grill and pool.
- title: The Vegetable Patch @ Grow Your Own Dinner
  context: vegetable seeds, raised beds and gardening tools
  departments: [garden]
  kinds:
    - raised garden bed / raised bed / garden bed / raised planter / elevated planter
    - vegetable seeds / tomato seeds / pepper seeds / lettuce seeds / cucumber seeds / carrot seeds / squash seeds / bean seeds / radish seeds
    - tomato cage
    - garden hoe / cultivator
    - {kind: trowel, not: [masonry, concrete]}
    - {kind: vegetable fertilizer / tomato fertilizer / plant food, not: [orchid, indoor, succulent]}
    - grow bag
    - garden netting / bird netting
    - gardening gloves / garden gloves
    - watering can
    - {kind: plant stake / garden cane / garden stake / plant support, not: [solar, decorative]}
    - compost bin / compost tumbler / composter
    - harvest basket / trug
    - garden fork
    - garden soil / potting mix / potting soil
    - trellis
    - garden shovel / garden spade
    - garden rake / bow rake
    - plant tie / plant clip / garden twine
    - garden hose
    - soil tester / soil test kit
    - row cover / plant cover
- title: Starting From Seed @ A Head Start on Spring
  context: seed starting trays, lights and greenhouses
  departments: [garden]
  season: spring
  kinds:
    - seed tray / seed starter tray / propagator / seedling tray / germination tray / seed starter kit / plant tray
    - seed starting mix / potting mix / potting soil
    - {kind: heat mat, not: [reptile, snow]}
    - grow light / grow lamp / plant light
    - peat pot / peat pellet
    - plant label / plant marker / plant tag / garden marker
    - greenhouse / cold frame
    - nursery pot / seedling pot
    - dibber / dibbler
    - plant mister
    - vermiculite
    - humidity dome
    - potting bench
    - vegetable seeds / tomato seeds / pepper seeds / lettuce seeds
    - perlite
    - coco coir / peat moss
    - flower seeds / herb seeds
    - transplanter / hand trowel
    - soil moisture meter / soil thermometer
    - seed organizer / seed envelope
    - grow bag
- title: Planting Flower Beds @ Color All Season
  context: flower seeds, bulbs and planting tools
  departments: [garden]
  not: [artificial, fake]
  kinds:
    - {kind: flower seeds / wildflower seeds / sunflower seeds / zinnia seeds / marigold seeds / poppy seeds, not: [bird, roasted]}
    - {kind: flower bulb / tulip bulb / daffodil bulb / lily bulb / iris bulb, not: [light, led]}
    - bulb planter / planting auger
    - {kind: trowel / transplanter, not: [masonry, concrete]}
    - garden kneeler / kneeling pad
    - gardening gloves / garden gloves
    - garden edging / landscape edging / garden border / lawn edging
    - {kind: mulch, not: [blade, mower, playground]}
    - {kind: flower fertilizer / rose food / bloom booster / plant food, not: [tomato, indoor, vegetable]}
    - weeder / weed puller
    - trellis / garden obelisk
    - rose bush
    - landscape fabric / weed barrier
    - garden shovel / garden spade
    - hand cultivator / hand rake
    - garden soil / potting mix
    - pruning shears / hand pruner
    - garden tool set
    - plant support / plant stake
    - plant marker / plant label
    - perennial plant / hydrangea plant / hosta
- title: Windowsill Herb Garden @ Snip and Season
  context: herb seeds and indoor growing kits
  departments: [garden, kitchen]
  not: [artificial, fake]
  kinds:
    - herb garden kit / herb growing kit / herb garden / indoor garden
    - herb planter / herb pot
    - basil seeds / herb seeds / parsley seeds / cilantro seeds / thyme seeds / chive seeds / mint seeds / oregano seeds
    - hydroponic growing system / indoor hydroponic garden
    - herb scissors / herb snips
    - windowsill planter / window box
    - plant marker / herb marker / plant label
    - potting mix / potting soil
    - watering can
    - grow light
    - microgreen seeds / microgreen kit
    - self watering pot / self watering planter / plant pot / flower pot
    - plant mister
    - plant saucer
    - peat pellet / seed pod
    - liquid plant food / hydroponic nutrient
    - herb keeper / herb saver
    - mini garden tool
    - herb drying rack
    - sprouting jar / seed sprouter
- title: Indoor Jungle @ Happy Houseplants
  context: houseplants, pots and indoor plant care
  departments: [garden, home]
  not: [artificial, fake, faux]
  kinds:
    - houseplant / live indoor plant / house plant / pothos / monstera plant / snake plant / philodendron
    - plant pot / indoor planter / flower pot / ceramic planter / succulent planter / self watering planter
    - plant stand
    - plant hanger / hanging planter
    - potting mix / potting soil
    - plant mister
    - watering can
    - {kind: houseplant fertilizer / indoor plant food / plant food, not: [tomato, vegetable, lawn, rose]}
    - moss pole
    - {kind: moisture meter / soil tester, not: [wood]}
    - plant saucer
    - watering globe / watering spike
    - {kind: terrarium, not: [reptile]}
    - propagation station
    - grow light / plant light
    - pruning snips / plant scissors
    - perlite / orchid bark
    - plant caddy
    - wall planter
    - live succulent / cactus plant / air plant
    - bonsai tree
    - plant clip / plant tie
    - repotting mat
- title: Lawn Care Saturday @ Mow, Edge, Admire
  context: lawn mowers, seed and lawn care tools
  departments: [garden]
  kinds:
    - lawn mower / lawnmower / push mower / reel mower / riding mower / lawn tractor
    - string trimmer / grass trimmer / weed trimmer / weed wacker / brush cutter
    - {kind: grass seed / lawn seed, not: [cat, ornamental]}
    - lawn fertilizer / lawn food
    - {kind: edger, not: [paint]}
    - broadcast spreader / seed spreader / fertilizer spreader / lawn spreader / drop spreader
    - lawn sprinkler / oscillating sprinkler / impact sprinkler
    - lawn aerator
    - dethatcher / scarifier
    - trimmer line / trimmer spool
    - grass shears
    - weed puller / weeder
    - lawn roller
    - leaf blower
    - lawn rake / leaf rake
    - mower blade
    - garden hose
    - trimmer head
    - lawn edging / landscape edging
    - grass catcher / grass bag
    - mower cover
    - garden sprayer / pump sprayer
- title: Watering the Garden @ Green Through the Heat
  context: garden hoses, sprinklers and irrigation
  departments: [garden]
  season: summer
  kinds:
    - {kind: garden hose / water hose / expandable hose, not: [rv, heater]}
    - {kind: hose nozzle / hose spray gun / spray nozzle / garden nozzle, not: [pressure washer]}
    - hose reel / hose cart
    - {kind: sprinkler, not: [kids, splash, fire]}
    - watering can
    - drip irrigation kit / irrigation kit / irrigation system
    - soaker hose
    - water timer / hose timer / sprinkler timer / irrigation timer / sprinkler controller
    - watering wand / water wand
    - rain barrel / water butt
    - hose splitter / hose connector / hose adapter / hose quick connect
    - rain gauge
    - hose holder / hose hanger / hose pot
    - hose washer
    - hose repair kit / hose mender
    - drip tubing / irrigation tubing
    - drip emitter / dripper
    - watering spike / watering globe
    - soil moisture meter
    - hose shut off valve / sprinkler valve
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
    - pruning saw / folding saw / bow saw
    - pole saw / pole pruner / tree trimmer
    - {kind: chainsaw / chain saw, not: [toy]}
    - gardening gloves / garden gloves / pruning gloves / leather work gloves
    - pruner sharpener / garden tool sharpener
    - garden waste bag / yard waste bag / leaf bag / garden bag
    - wood chipper / garden shredder
    - grafting tape
    - pruning sealer
    - chainsaw chain / saw chain
    - pruning knife / grafting knife
    - pruning snips / garden scissors
    - safety glasses
    - chainsaw chaps / forestry helmet
    - chain oil
    - tree tie
    - garden cart / wheelbarrow
- title: Fall Yard Cleanup @ Rake, Bag, Done
  context: leaf blowers, rakes and yard cleanup
  departments: [garden, tools]
  season: autumn
  kinds:
    - {kind: rake, not: [golf, zen, roof, snow, carpet, toy, bunker]}
    - {kind: leaf blower / backpack blower / cordless blower / handheld blower, not: [snow]}
    - leaf bag / yard waste bag / garden waste bag / lawn bag
    - leaf scoop / leaf grabber
    - wheelbarrow
    - garden cart / yard cart / dump cart / garden wagon
    - leaf vacuum / leaf mulcher / blower vacuum
    - gutter scoop / gutter cleaning tool
    - lawn sweeper
    - {kind: compost bin / composter, not: [kitchen]}
    - work gloves / garden gloves / gardening gloves
    - push broom
    - patio furniture cover
    - tarp
    - pruning shears / hand pruner
    - gutter guard
    - hedge trimmer
    - plant cover / frost blanket
    - faucet cover
    - wood chipper / chipper shredder
- title: Backyard Bird Watching @ Invite the Songbirds
  context: wild bird feeders, seed and houses
  departments: [garden, pets, outdoors]
  not: [parrot, parakeet, cockatiel, cage, chicken]
  kinds:
    - bird feeder / birdfeeder / finch feeder / tube feeder / seed feeder
    - wild bird seed / wild bird food / bird seed / birdseed
    - bird bath / birdbath
    - birdhouse / bird house / nest box / wren house / bluebird house
    - hummingbird feeder
    - suet / fat ball
    - suet feeder
    - hummingbird nectar
    - shepherd hook / feeder pole
    - squirrel baffle
    - {kind: dried mealworms / mealworms, not: [reptile]}
    - bird bath fountain
    - nyjer seed / thistle seed
    - {kind: binoculars, not: [toy]}
    - oil sunflower seed
    - oriole feeder
    - feeder hook / feeder hanger
    - ant moat
    - bird bath heater
    - seed scoop
    - feeder cleaning brush
- title: Backyard Pond @ Still Water, Darting Koi
  context: garden pond pumps, liners and water features
  departments: [garden, pets]
  kinds:
    - {kind: pond pump / fountain pump / waterfall pump / submersible pump, not: [sump, well, aquarium, pet, cat]}
    - pond liner
    - pond filter
    - {kind: pond fountain / solar fountain / floating fountain, not: [pool]}
    - koi food / pond fish food / pond sticks / pond pellets
    - pond net / pond netting
    - {kind: pond light / fountain light / underwater light, not: [pool, boat]}
    - pond aerator
    - water lily / lily pad
    - pond waterfall / waterfall spillway
    - pond water treatment / pond clarifier / pond bacteria / pond dye
    - garden bridge
    - pond spitter
    - pond heater / pond deicer
    - pond tubing / pond hose
    - pond skimmer
    - pond vacuum
    - fountain nozzle
    - pond plant basket / aquatic planter
    - heron decoy
    - pond test kit
    - pond underlayment
- title: Down the Garden Path @ Charm Around Every Corner
  context: garden ornaments, benches and path lights
  departments: [garden, home]
  kinds:
    - garden bench / outdoor bench / park bench
    - garden statue / garden sculpture / outdoor statue / garden figurine / yard statue
    - stepping stone
    - {kind: garden arbor / garden arch / arbor, not: [saw, drill]}
    - solar path light / pathway light / path light / solar garden light / landscape light
    - outdoor fountain / garden fountain
    - wind spinner / garden spinner / whirligig
    - garden gnome
    - gazing ball / gazing globe
    - sundial
    - decorative garden stake / solar stake / yard stake
    - wind chime / windchime
    - bird bath / birdbath
    - garden flag
    - trellis / obelisk
    - solar lantern / garden lantern
    - garden edging / garden border / garden fence
    - birdhouse / bird house
    - urn planter / garden planter
    - garden sign / garden plaque
    - garden stool
    - fairy garden
- title: Lounging on the Patio @ Living Room Outdoors
  context: patio sofas, lounge seating and shade
  departments: [garden, home]
  kinds:
    - patio conversation set / patio furniture set / conversation set / seating group / outdoor furniture set
    - outdoor sofa / patio sofa / patio sectional / outdoor sectional
    - patio lounge chair / outdoor club chair / patio chair / outdoor lounge chair
    - outdoor coffee table / patio coffee table
    - cantilever umbrella / offset umbrella / patio umbrella
    - outdoor rug / patio rug
    - outdoor pillow
    - outdoor ottoman / patio ottoman
    - outdoor daybed / patio daybed
    - deck box
    - pergola / gazebo
    - {kind: hammock, not: [toy, cat, camping, pool]}
    - outdoor side table / patio side table
    - shade sail / sun sail
    - outdoor cushion / patio cushion
    - outdoor loveseat / patio loveseat
    - {kind: chaise lounge, not: [indoor, velvet]}
    - adirondack chair
    - fire pit table / fire table
    - outdoor string light
    - egg chair / hanging chair / patio swing
    - zero gravity chair
    - patio furniture cover
- title: Dining Al Fresco @ Supper Under the Sky
  context: patio dining furniture and outdoor tableware
  departments: [garden, home, kitchen]
  season: summer
  kinds:
    - patio dining set / outdoor dining set
    - {kind: patio dining table / outdoor dining table / patio table, not: [side, coffee, end]}
    - {kind: patio dining chair / outdoor dining chair / patio chair, not: [lounge, rocking]}
    - patio umbrella / market umbrella / garden parasol
    - umbrella base / parasol base / patio umbrella stand
    - picnic table
    - outdoor tablecloth / vinyl tablecloth
    - melamine dinnerware / melamine plate
    - outdoor string light / patio light / solar string light
    - outdoor chair cushion / patio chair cushion / outdoor seat cushion
    - citronella candle
    - outdoor serving cart / outdoor bar cart
    - mesh food cover / food tent
    - bistro set
    - outdoor bar stool / patio bar stool
    - outdoor dining bench / picnic bench
    - acrylic tumbler / acrylic wine glass
    - beverage dispenser / drink dispenser
    - umbrella light
    - tablecloth clip / tablecloth weight
    - beverage tub / patio cooler
    - melamine bowl / melamine platter
- title: The Front Porch @ Sit a While
  context: porch seating, planters and front door decor
  departments: [garden, home]
  not: [christmas, halloween]
  kinds:
    - porch swing
    - outdoor rocking chair / porch rocker / patio rocking chair / patio rocker / porch rocking chair
    - outdoor glider / patio glider / glider bench
    - doormat / welcome mat / door mat
    - door wreath
    - urn planter / outdoor planter / planter box / tall planter
    - {kind: hanging basket, not: [fruit, storage, kitchen]}
    - porch light / outdoor wall lantern / outdoor wall light / outdoor sconce
    - house number / address plaque / address sign
    - {kind: mailbox, not: [toy, valentine]}
    - porch sign / welcome sign
    - wind chime / windchime
    - outdoor bench / garden bench / patio bench / porch bench
    - garden flag / house flag
    - outdoor pillow
    - plant stand
    - outdoor side table / patio side table
    - door knocker
    - {kind: outdoor lantern / solar lantern, not: [camping]}
    - flag pole / flagpole
    - artificial topiary
    - adirondack chair
- title: Around the Fire Pit @ Stay Out Late
  context: fire pits, patio heaters and outdoor seating
  departments: [garden, home]
  kinds:
    - fire pit / fire bowl / firepit / fire ring
    - adirondack chair
    - chiminea / outdoor fireplace
    - firewood rack / log rack / log holder / firewood holder
    - roasting stick / marshmallow skewer / roasting fork / marshmallow stick
    - fire poker / log tongs
    - fire pit cover
    - spark screen
    - fire pit mat
    - patio heater / outdoor heater
    - fire glass / lava rock
    - fire starter / firestarter
    - garden torch / tiki torch / citronella torch / patio torch
    - fire table
    - outdoor string light / patio light
    - kindling / fatwood / kiln dried firewood
    - log carrier / firewood carrier
    - fire pit grate / campfire grill
    - outdoor blanket
    - citronella candle
    - outdoor side table
    - {kind: heat resistant gloves, not: [hair]}
    - pie iron
- title: Backyard Grilling @ Fire Up the Grates
  context: barbecue grills and grilling tools
  departments: [garden, kitchen]
  kinds:
    - gas grill / propane grill / gas barbecue / bbq grill / barbecue grill
    - charcoal grill / kettle grill / kamado grill / charcoal barbecue
    - grill tongs / bbq tongs / barbecue tongs
    - grill spatula / bbq spatula
    - grill brush / bbq brush / grill scraper
    - grill tool set / bbq tool set / grill tool / bbq tool / barbecue tool / grilling tool
    - charcoal briquette / lump charcoal
    - chimney starter / charcoal starter / charcoal chimney
    - {kind: skewer / kabob rack, not: [cocktail]}
    - grill basket / grill topper / grill wok
    - grill cover / bbq cover
    - grill mat
    - meat thermometer / grill thermometer / bbq thermometer
    - grill gloves / bbq gloves
    - basting brush
    - outdoor griddle / flat top grill / grill griddle
    - burger press / grill press
    - grill light
    - bbq apron / grill apron
    - grill fork / bbq fork
    - {kind: wood chips / grilling plank, not: [mulch]}
    - rotisserie kit
    - grill grate / cooking grate
    - corn holder
    - grill cleaner
- title: Smoking Low and Slow @ Brisket Takes Its Time
  context: meat smokers, wood and barbecue rubs
  departments: [garden, kitchen, grocery]
  kinds:
    - {kind: smoker, not: [bee, cocktail, incense]}
    - pellet grill
    - {kind: wood pellets / smoking pellets / hardwood pellets / bbq pellets, not: [heating]}
    - {kind: wood chips / wood chunks / smoking chips, not: [mulch]}
    - bbq rub / barbecue rub / dry rub / brisket rub / rib rub / bbq seasoning
    - bbq sauce / barbecue sauce
    - {kind: butcher paper, not: [art, craft]}
    - meat claws / meat shredder
    - meat injector / marinade injector
    - wireless meat thermometer / smoker thermometer / meat thermometer / bbq thermometer
    - rib rack
    - smoker box / smoker tube
    - brisket knife / slicing knife
    - bbq gloves / grill gloves / heat resistant gloves
    - lump charcoal / charcoal briquette
    - basting brush / basting mop
    - smoker cover
    - {kind: drip pan, not: [oil, stove, range, burner]}
    - chimney starter
    - bbq tongs / grill tongs
    - boning knife
    - carving board
    - meat hook / sausage hanger
    - brine mix
- title: Poolside Afternoons @ Float the Day Away
  context: pool floats, loungers and poolside furniture
  departments: [garden, toys, home]
  season: summer
  not: [billiard, cue]
  kinds:
    - pool float / pool lounger / inflatable float / pool raft / floating lounge / pool mat
    - outdoor chaise lounge / sun lounger / patio chaise / pool chaise / pool lounge chair
    - pool towel / beach towel
    - pool noodle
    - swim ring / pool tube / swim tube
    - inflatable pool / above ground pool / kiddie pool / paddling pool
    - patio umbrella / garden parasol / market umbrella / cantilever umbrella
    - floating drink holder / floating cooler
    - diving toy / dive ring / pool toy / dive stick
    - pool basketball / pool volleyball
    - beach ball
    - pool towel rack
    - outdoor shower
    - pool storage bin
    - swim goggles / swimming goggles
    - pool hammock / water hammock
    - water blaster / water squirter
    - outdoor side table / patio side table
    - floating pool light
    - pool slide
    - patio cooler / rolling cooler
    - beverage tub
- title: Opening the Pool @ Crystal Clear All Summer
  context: swimming pool cleaning and maintenance equipment
  departments: [garden]
  not: [billiard, cue, pond]
  kinds:
    - {kind: pool skimmer / pool net / leaf skimmer / pool rake / leaf net, not: [volleyball]}
    - pool vacuum
    - robotic pool cleaner / pool cleaner
    - pool brush
    - pool test strip / pool test kit / pool tester
    - pool pump
    - pool filter / pool filter cartridge / sand filter
    - solar pool cover / pool cover / solar cover / solar blanket
    - pool pole / telescopic pole
    - pool hose / backwash hose
    - pool thermometer
    - chlorine dispenser / chlorine floater / chemical dispenser
    - pool ladder / pool step
    - skimmer basket
    - pool clarifier
    - pool cover reel / solar reel
    - pool heater
    - skimmer sock
    - pool light
    - pool cover pump
    - pool repair kit / pool patch
    - filter sand / pool filter ball
    - pool vacuum head

# Model-written starter scenes: garden, patio, grill and pool.
- title: The Vegetable Patch @ Grow Your Own Dinner
  context: vegetable seeds, raised beds and gardening tools
  departments: [garden]
  kinds:
    - raised garden bed / raised bed
    - vegetable seeds / tomato seeds
    - tomato cage
    - {kind: garden hoe / cultivator}
    - {kind: trowel, not: [masonry, concrete]}
    - vegetable fertilizer / tomato fertilizer
    - grow bag
    - garden netting
    - gardening gloves
    - watering can
    - plant stake / garden cane
    - compost bin / compost tumbler
    - harvest basket / trug
    - garden fork
- title: Starting From Seed @ A Head Start on Spring
  context: seed starting trays, lights and greenhouses
  departments: [garden]
  season: spring
  kinds:
    - seed tray / seed starter tray / propagator
    - seed starting mix
    - seedling heat mat
    - grow light
    - peat pot / peat pellet
    - plant label / plant marker
    - mini greenhouse / cold frame
    - nursery pot
    - dibber / dibbler
    - plant mister
    - vermiculite
    - humidity dome
    - potting bench
    - vegetable seeds
- title: Planting Flower Beds @ Color All Season
  context: flower seeds, bulbs and planting tools
  departments: [garden]
  not: [artificial, fake]
  kinds:
    - flower seeds / wildflower seeds
    - flower bulb / tulip bulb / daffodil bulb
    - bulb planter / planting auger
    - {kind: trowel, not: [masonry, concrete]}
    - garden kneeler / kneeling pad
    - gardening gloves
    - garden edging / landscape edging
    - {kind: mulch, not: [blade, mower, playground]}
    - flower fertilizer / rose food / bloom booster
    - weeder
    - trellis / garden obelisk
    - rose bush
    - landscape fabric / weed barrier
- title: Windowsill Herb Garden @ Snip and Season
  context: herb seeds and indoor growing kits
  departments: [garden, kitchen]
  not: [artificial, fake]
  kinds:
    - herb garden kit / herb growing kit
    - herb planter / herb pot
    - basil seeds / herb seeds
    - hydroponic growing system / indoor hydroponic garden
    - herb scissors / herb snips
    - windowsill planter
    - plant marker / herb marker
    - potting mix / potting soil
    - indoor watering can
    - grow light
    - microgreen seeds / microgreen kit
    - self watering pot
- title: Indoor Jungle @ Happy Houseplants
  context: houseplants, pots and indoor plant care
  departments: [garden, home]
  not: [artificial, fake, faux]
  kinds:
    - houseplant / live indoor plant
    - plant pot / indoor planter
    - plant stand
    - macrame plant hanger / hanging planter
    - potting mix / potting soil
    - plant mister
    - indoor watering can
    - houseplant fertilizer / indoor plant food
    - moss pole
    - soil moisture meter
    - plant saucer
    - watering globe
    - {kind: terrarium, not: [reptile]}
    - propagation station
- title: Lawn Care Saturday @ Mow, Edge, Admire
  context: lawn mowers, seed and lawn care tools
  departments: [garden]
  kinds:
    - lawn mower / lawnmower
    - string trimmer / grass trimmer
    - grass seed
    - lawn fertilizer / lawn food
    - lawn edger
    - broadcast spreader / seed spreader
    - lawn sprinkler
    - lawn aerator
    - dethatcher / scarifier
    - trimmer line
    - grass shears
    - weed puller
    - lawn roller
- title: Watering the Garden @ Green Through the Heat
  context: garden hoses, sprinklers and irrigation
  departments: [garden]
  season: summer
  kinds:
    - garden hose
    - hose nozzle / hose spray gun
    - hose reel
    - {kind: sprinkler, not: [kids, splash, fire]}
    - watering can
    - drip irrigation kit
    - soaker hose
    - water timer / hose timer
    - watering wand
    - rain barrel / water butt
    - hose splitter / hose connector
    - rain gauge
    - hose holder
- title: Pruning Day @ Shape Hedges and Trees
  context: pruning and hedge cutting tools
  departments: [garden, tools]
  kinds:
    - pruning shears / secateurs / hand pruner
    - lopper
    - hedge trimmer
    - hedge shears
    - pruning saw
    - pole saw / pole pruner
    - {kind: chainsaw, not: [toy]}
    - gardening gloves
    - pruner sharpener / garden tool sharpener
    - garden waste bag / yard waste bag
    - wood chipper / garden shredder
    - grafting tape
    - pruning sealer
- title: Fall Yard Cleanup @ Rake, Bag, Done
  context: leaf blowers, rakes and yard cleanup
  departments: [garden, tools]
  season: autumn
  kinds:
    - leaf rake
    - leaf blower
    - leaf bag / yard waste bag
    - leaf scoop / leaf grabber
    - wheelbarrow
    - garden cart
    - leaf vacuum / leaf mulcher
    - gutter scoop / gutter cleaning tool
    - lawn sweeper
    - compost bin
    - work gloves
    - push broom
    - patio furniture cover
- title: Backyard Bird Watching @ Invite the Songbirds
  context: wild bird feeders, seed and houses
  departments: [garden, pets]
  not: [parrot, parakeet, cockatiel, cage, chicken]
  kinds:
    - bird feeder
    - wild bird seed / wild bird food
    - bird bath / birdbath
    - birdhouse / bird house / nest box
    - hummingbird feeder
    - suet cake / fat ball
    - suet feeder
    - hummingbird nectar
    - shepherd hook / feeder pole
    - squirrel baffle
    - dried mealworms
    - bird bath fountain
    - nyjer seed
- title: Backyard Pond @ Still Water, Darting Koi
  context: garden pond pumps, liners and water features
  departments: [garden, pets]
  kinds:
    - pond pump
    - pond liner
    - pond filter
    - pond fountain
    - koi food / pond fish food
    - pond net / pond netting
    - pond light
    - pond aerator
    - water lily / lily pad
    - pond waterfall / waterfall spillway
    - pond water treatment / pond clarifier
    - garden bridge
    - pond spitter
- title: Down the Garden Path @ Charm Around Every Corner
  context: garden ornaments, benches and path lights
  departments: [garden, home]
  kinds:
    - garden bench
    - garden statue
    - stepping stone
    - garden arbor / garden arch
    - solar path light / pathway light
    - outdoor fountain / garden fountain
    - wind spinner
    - garden gnome
    - gazing ball
    - sundial
    - decorative garden stake
    - wind chime
    - bird bath / birdbath
- title: Lounging on the Patio @ Living Room Outdoors
  context: patio sofas, lounge seating and shade
  departments: [garden, home]
  kinds:
    - patio conversation set / patio furniture set
    - outdoor sofa / patio sofa / patio sectional
    - patio lounge chair / outdoor club chair
    - outdoor coffee table / patio coffee table
    - cantilever umbrella / offset umbrella
    - outdoor rug
    - outdoor pillow
    - outdoor ottoman / patio ottoman
    - outdoor daybed / patio daybed
    - deck box
    - pergola / gazebo
    - {kind: hammock, not: [toy, cat, camping, pool]}
    - outdoor side table / patio side table
    - shade sail
- title: Dining Al Fresco @ Supper Under the Sky
  context: patio dining furniture and outdoor tableware
  departments: [garden, home, kitchen]
  season: summer
  kinds:
    - patio dining set / outdoor dining set
    - patio dining table / outdoor dining table
    - patio dining chair / outdoor dining chair
    - patio umbrella / market umbrella / garden parasol
    - umbrella base / parasol base
    - picnic table
    - outdoor tablecloth
    - melamine dinnerware / melamine plate
    - outdoor string light
    - outdoor chair cushion / patio chair cushion
    - citronella candle
    - outdoor serving cart / outdoor bar cart
    - mesh food cover / food tent
- title: The Front Porch @ Sit a While
  context: porch seating, planters and front door decor
  departments: [garden, home]
  not: [christmas, halloween]
  kinds:
    - porch swing
    - outdoor rocking chair / porch rocker
    - outdoor glider / patio glider
    - doormat / welcome mat
    - door wreath
    - urn planter / outdoor planter
    - {kind: hanging basket, not: [fruit, storage, kitchen]}
    - porch light / outdoor wall lantern
    - house number / address plaque
    - {kind: mailbox, not: [toy, valentine]}
    - porch sign
    - wind chime
    - outdoor bench
- title: Around the Fire Pit @ Stay Out Late
  context: fire pits, patio heaters and outdoor seating
  departments: [garden, home]
  kinds:
    - fire pit / fire bowl
    - adirondack chair
    - chiminea / outdoor fireplace
    - firewood rack / log rack
    - roasting stick / marshmallow skewer
    - fire poker / log tongs
    - fire pit cover
    - spark screen
    - fire pit mat
    - patio heater
    - fire glass / lava rock
    - fire starter
    - garden torch / tiki torch
- title: Backyard Grilling @ Fire Up the Grates
  context: barbecue grills and grilling tools
  departments: [garden, kitchen]
  kinds:
    - gas grill / propane grill / gas barbecue
    - charcoal grill / kettle grill
    - grill tongs / bbq tongs
    - grill spatula / bbq spatula
    - grill brush
    - grill tool set / bbq tool set
    - charcoal briquette / lump charcoal
    - chimney starter
    - {kind: skewer, not: [cocktail]}
    - grill basket
    - grill cover / bbq cover
    - grill mat
    - meat thermometer
    - grill gloves / bbq gloves
    - basting brush
- title: Smoking Low and Slow @ Brisket Takes Its Time
  context: meat smokers, wood and barbecue rubs
  departments: [garden, kitchen, grocery]
  kinds:
    - {kind: smoker, not: [bee, cocktail, incense]}
    - pellet grill
    - {kind: wood pellets / smoking pellets, not: [heating]}
    - smoking wood chips / wood chunks
    - bbq rub / barbecue rub
    - bbq sauce / barbecue sauce
    - butcher paper
    - meat claws
    - meat injector / marinade injector
    - wireless meat thermometer / smoker thermometer
    - rib rack
    - smoker box / smoker tube
    - brisket knife / slicing knife
    - bbq gloves
- title: Poolside Afternoons @ Float the Day Away
  context: pool floats, loungers and poolside furniture
  departments: [garden, toys, home]
  season: summer
  not: [billiard, cue]
  kinds:
    - pool float / pool lounger
    - outdoor chaise lounge / sun lounger
    - pool towel / beach towel
    - pool noodle
    - swim ring / pool tube
    - inflatable pool / above ground pool
    - patio umbrella / garden parasol
    - floating drink holder / floating cooler
    - diving toy / dive ring
    - pool basketball / pool volleyball
    - beach ball
    - pool towel rack
    - outdoor shower
    - pool storage bin
- title: Opening the Pool @ Crystal Clear All Summer
  context: swimming pool cleaning and maintenance equipment
  departments: [garden]
  not: [billiard, cue, pond]
  kinds:
    - pool skimmer / pool net
    - pool vacuum
    - robotic pool cleaner
    - pool brush
    - pool test strip / pool test kit
    - pool pump
    - pool filter / pool filter cartridge
    - solar pool cover
    - pool pole
    - pool hose
    - pool thermometer
    - chlorine dispenser / chlorine floater
    - pool ladder
    - skimmer basket

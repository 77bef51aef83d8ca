# Model-written starter scenes: baking, sweets, coffee, tea and the bar.
- title: Baking Bread @ Rise, Score, Bake
  context: bread baking tools, flour and yeast
  departments: [kitchen, grocery]
  kinds:
    - {kind: loaf pan / loaf tin / bread pan, not: [meatloaf, meat]}
    - banneton / proofing basket
    - bread flour / all purpose flour / unbleached flour
    - {kind: dry yeast / instant yeast, not: [nutritional, wine, brewer, distiller, beer, champagne, turbo, ale]}
    - bread lame
    - dough scraper / bench scraper / dough cutter / bowl scraper / pastry scraper
    - bread maker / bread machine / breadmaker
    - sourdough starter
    - dough whisk
    - bread knife / bread slicer
    - {kind: dutch oven, not: [camp, camping, legs]}
    - baguette pan
    - {kind: kitchen scale / food scale, not: [postal, jewelry, pocket, coffee]}
    - rye flour / whole wheat flour / spelt flour
    - stand mixer
    - {kind: mixing bowl, not: [hair, facial, dental, mask]}
    - cooling rack
    - {kind: measuring cup, not: [resin, epoxy, paint, medicine, jigger, shot]}
    - {kind: parchment paper / baking paper, not: [air fryer, stationery, certificate, calligraphy, hamburger, patty]}
    - {kind: bread mix, not: [stuffing, dipping, pudding]}
    - oven mitt
    - baking stone
    - bread box / bread bag
    - {kind: pastry brush, not: [mop]}
- title: Baking Cookies @ Warm From the Oven
  context: cookie bakeware and baking ingredients
  departments: [kitchen, grocery]
  kinds:
    - {kind: cookie sheet / baking sheet / baking tray / sheet pan / cookie pan / jelly roll pan, not: [air fryer, donut, muffin, pizza]}
    - {kind: cookie cutter, not: [clay]}
    - cooling rack
    - cookie scoop
    - {kind: baking chips / dark chocolate chips / chocolate chips / chocolate morsels, not: [cookie, bar, granola, muffin, ice cream, pancake, waffle, protein]}
    - {kind: parchment paper / baking paper, not: [air fryer, stationery, certificate, calligraphy, hamburger, patty]}
    - {kind: baking mat, not: [grill, air fryer, bread sling]}
    - {kind: cookie mix / cookie dough, not: [bar, protein, ice cream, bite, snack, edible]}
    - vanilla extract
    - {kind: brown sugar, not: [oatmeal, syrup, bacon, cereal, scrub, ham, boba, creamer, beans, sausage, pastry]}
    - hand mixer
    - cookie press
    - cookie jar
    - measuring spoon
    - {kind: rolling pin, not: [clay, pottery, dumpling, chapati, roti]}
    - {kind: measuring cup, not: [resin, epoxy, paint, medicine, jigger, shot]}
    - all purpose flour / plain flour
    - {kind: baking soda, not: [toothpaste, fridge, deodorant, laundry, pool, litter, detergent]}
    - {kind: sprinkles / sanding sugar, not: [fake, clay, slime, resin, popcorn, seasoning]}
    - {kind: cookie spatula / silicone spatula, not: [makeup, cosmetic, mask, omelet, fish, wok]}
    - oven mitt
    - cookie stamp
    - cookie icing / royal icing
    - cookie tin
- title: Baking a Cake @ From Batter to Layers
  context: cake pans, mixers and baking ingredients
  departments: [kitchen, grocery]
  kinds:
    - {kind: cake pan / cake tin / cake mold / square baking pan, not: [mooncake, rice, soap]}
    - springform pan / cheesecake pan
    - bundt pan / fluted tube pan / angel food pan
    - stand mixer
    - {kind: cake mix, not: [funnel, crab, pancake, rice]}
    - {kind: mixing bowl, not: [hair, facial, dental, mask]}
    - {kind: sifter / flour sieve, not: [sand, litter, soil, compost, matcha, pollen, gold]}
    - {kind: silicone spatula / rubber spatula, not: [makeup, cosmetic, mask, omelet, fish, wok, slotted]}
    - cake flour / self raising flour / all purpose flour / self rising flour
    - baking powder
    - {kind: cocoa powder / baking cocoa, not: [hot, protein, drink]}
    - vanilla extract
    - {kind: measuring cup, not: [resin, epoxy, paint, medicine, jigger, shot]}
    - {kind: whisk, not: [matcha, dough, frother, coffee, broom, hair, gravy]}
    - cake tester
    - hand mixer
    - cooling rack
    - measuring spoon
    - {kind: frosting / icing, not: [spatula, tip, hair, glass, spray, cookie]}
    - {kind: parchment paper / baking paper, not: [air fryer, stationery, certificate, calligraphy, hamburger, patty]}
    - muffin pan / cupcake pan
    - cupcake liner / baking cup
    - granulated sugar / caster sugar
    - cake carrier / cake keeper
    - {kind: kitchen scale / food scale, not: [postal, jewelry, pocket, coffee]}
- title: Decorating Cakes @ Pipe, Swirl, Sprinkle
  context: cake and cupcake decorating tools and icing
  departments: [kitchen, grocery, party]
  kinds:
    - piping bag / pastry bag / icing bag / decorating bag
    - piping tip / icing nozzle / decorating tip / icing tip / piping nozzle
    - cake turntable
    - icing spatula / offset spatula / angled spatula / frosting spatula
    - fondant
    - {kind: sprinkles / nonpareils / sugar pearls / sanding sugar, not: [fake, clay, slime, resin, popcorn, seasoning]}
    - food coloring / food colouring / food color / icing color
    - {kind: frosting / icing, not: [hair, glass, spray, cookie]}
    - cake scraper / icing smoother
    - cake board / cake drum / cake circle
    - cake leveler
    - fondant mold / fondant cutter
    - {kind: edible glitter / luster dust, not: [drink, cocktail, beverage]}
    - {kind: cake stand, not: [pop]}
    - cake topper
    - cupcake liner / baking cup / cupcake wrapper
    - cake decorating kit
    - cupcake topper / cupcake pick
    - cake stencil
    - cake box / cupcake box
    - powdered sugar / icing sugar
    - birthday candle / cake candle
    - fondant tool / fondant smoother
    - cake dowel
- title: Pie Day @ Flaky Crust From Scratch
  context: pie and tart bakeware and fillings
  departments: [kitchen, grocery]
  kinds:
    - {kind: pie dish / pie pan / pie plate / pie tin, not: [pizza, iron]}
    - {kind: rolling pin, not: [clay, pottery, fondant, embossed, dumpling, chapati, roti]}
    - {kind: pastry blender / pastry cutter / dough blender, not: [fondant, donut, doughnut, pizza]}
    - tart pan / quiche pan / tart tin / quiche dish
    - pie weights / baking beans
    - pie filling
    - pie crust / pie shell / tart shell
    - {kind: pastry mat / pastry board / baking mat, not: [macaron, grill, air fryer, fondant, bread sling]}
    - {kind: pastry brush, not: [mop]}
    - pie server / cake server
    - pie shield
    - apple peeler / apple corer
    - all purpose flour / plain flour
    - {kind: shortening, not: [popcorn, fry, icing]}
    - {kind: mixing bowl, not: [hair, facial, dental, mask]}
    - {kind: measuring cup, not: [resin, epoxy, paint, medicine, jigger, shot]}
    - cooling rack
    - {kind: pumpkin puree / canned pumpkin, not: [syrup, pouch]}
    - pie spice / ground cinnamon
    - condensed milk / evaporated milk
    - pastry wheel / lattice cutter
    - pie carrier / pie box
    - dough scraper / bench scraper
    - oven mitt
- title: Making Chocolates @ Melt, Mold, Share
  context: candy and chocolate making supplies
  departments: [kitchen, grocery]
  kinds:
    - {kind: chocolate mold / candy mold / chocolate mould / truffle mold / lollipop mold, not: [soap, resin]}
    - candy thermometer
    - candy melts / melting wafers
    - double boiler
    - chocolate melting pot / chocolate melter
    - dipping fork / candy dipping tool
    - {kind: couverture / baking chocolate / chocolate chips / melting chocolate / baking bar, not: [cookie, granola, muffin, protein]}
    - lollipop stick / cake pop stick
    - candy cup / truffle cup
    - {kind: cocoa butter, not: [lotion, skin, body, lip, cream, soap, stretch]}
    - corn syrup / glucose syrup
    - candy flavoring / peppermint extract
    - {kind: truffle box / candy box, not: [assorted, theater, gift, variety, bulk, snack, sour, gummy]}
    - cocoa powder / cacao powder
    - {kind: silicone spatula, not: [makeup, cosmetic, mask, omelet, fish, wok, slotted]}
    - {kind: sprinkles / nonpareils, not: [fake, clay, slime, resin, popcorn, seasoning]}
    - {kind: parchment paper / wax paper, not: [air fryer, stationery, certificate, hamburger, patty, deli, sandwich]}
    - candy wrapper / candy foil
    - candy squeeze bottle / chocolate squeeze bottle / decorating squeeze bottle
    - piping bag
    - vanilla extract
    - {kind: treat bag, not: [training, halloween]}
    - luster dust / edible gold
- title: Sundae Sunday @ Churn, Scoop, Top
  context: ice cream makers, dishes and toppings
  departments: [kitchen, grocery]
  kinds:
    - {kind: ice cream maker / ice cream machine, not: [shaved, snow cone]}
    - ice cream scoop / ice cream spade / ice cream scooper
    - ice cream bowl / sundae glass / sundae dish / dessert bowl / ice cream cup / ice cream dish
    - ice cream cone / waffle cone / sugar cone / waffle bowl
    - {kind: chocolate syrup / hot fudge / chocolate sauce / fudge topping, not: [coffee, mocha]}
    - {kind: caramel sauce / caramel topping / butterscotch topping, not: [coffee]}
    - {kind: sprinkles, not: [fake, clay, slime, resin, popcorn, seasoning]}
    - maraschino cherry
    - ice cream container
    - ice cream mix
    - ice cream spoon / sundae spoon
    - whipped cream dispenser / cream whipper
    - waffle cone maker
    - {kind: vanilla ice cream / chocolate ice cream / gelato, not: [sandwich, bar, freeze dried, protein]}
    - strawberry syrup / strawberry topping
    - chopped peanuts / chopped nuts / nut topping
    - whipped topping / whipped cream
    - {kind: mini marshmallow, not: [cocoa, hot]}
    - milkshake maker / milkshake glass
    - wafer roll
    - banana split dish
- title: Slow Morning Coffee @ Grind, Bloom, Pour
  context: coffee beans and manual coffee brewing
  departments: [kitchen, grocery]
  kinds:
    - {kind: coffee bean / whole bean coffee, not: [chocolate]}
    - {kind: coffee grinder / coffee mill, not: [grain, commercial]}
    - pour over dripper / coffee dripper
    - french press / cafetiere / coffee press
    - {kind: gooseneck kettle / electric kettle / pour over kettle, not: [travel, foldable, formula, samovar]}
    - {kind: coffee filter, not: [charcoal, commercial, espresso]}
    - {kind: coffee mug / coffee cup / ceramic mug / stoneware mug, not: [travel, paper, disposable]}
    - ground coffee / roast coffee
    - coffee scale
    - coffee canister
    - {kind: coffee maker / coffeemaker / coffee brewer, not: [commercial, urn, camping, 12v]}
    - coffee scoop
    - {kind: coffee carafe / coffee server / thermal carafe / coffee pot, not: [replacement, camping]}
    - coffee creamer
    - milk frother
    - {kind: sugar bowl / cream pitcher, not: [ncaa, football]}
    - mug warmer
    - {kind: percolator, not: [commercial, urn, camping, campfire]}
    - cold brew maker
    - coffee spoon
    - {kind: coffee pod / k cup, not: [holder, tea, cocoa]}
    - coffee syrup
- title: Home Barista @ Pull the Perfect Shot
  context: espresso machines and barista tools
  departments: [kitchen, grocery]
  kinds:
    - espresso machine / espresso maker / cappuccino maker
    - milk frother
    - espresso tamper / coffee tamper
    - {kind: frothing pitcher / milk frothing jug / milk pitcher / steaming pitcher, not: [breast, formula, candle, fridge, gallon]}
    - espresso cup / demitasse / espresso glass / espresso mug
    - {kind: espresso bean / espresso roast / espresso coffee / whole bean coffee / ground espresso, not: [chocolate]}
    - knock box
    - burr grinder / coffee grinder
    - moka pot / stovetop espresso maker
    - {kind: coffee syrup / vanilla syrup / caramel syrup / hazelnut syrup, not: [pancake, snow cone, shaved]}
    - cappuccino cup / latte glass / latte mug / latte cup
    - portafilter
    - tamping mat
    - espresso capsule / espresso pod / coffee capsule
    - coffee scale
    - {kind: espresso descaler / coffee descaler / espresso descaling solution / coffee descaling solution, not: [keurig]}
    - espresso spoon / demitasse spoon
    - espresso distributor / coffee distributor
    - {kind: milk thermometer / frothing thermometer, not: [candy, cheese, yogurt]}
    - {kind: espresso capsule holder / nespresso holder / coffee capsule holder, not: [keurig]}
    - coffee canister
    - espresso cleaning tablet / espresso machine cleaner
    - cocoa shaker / coffee stencil
- title: Afternoon Tea @ Put the Kettle On
  context: teapots, teacups, tea and treats
  departments: [kitchen, grocery]
  kinds:
    - {kind: teapot / tea pot, not: [miniature, ornament, figurine, charm]}
    - {kind: teacup / tea cup / cup and saucer / tea mug, not: [paper, disposable, travel, miniature, kung fu, gongfu]}
    - {kind: tea kettle / electric kettle / teakettle / whistling kettle, not: [camping, travel, foldable, formula]}
    - {kind: black tea / earl grey / english breakfast tea / darjeeling / assam tea / loose leaf tea, not: [iced, bottle]}
    - tea infuser / tea strainer / tea ball
    - tiered stand / tiered cake stand / cake stand / tier serving stand
    - {kind: tea set, not: [toy, play, miniature, kung fu, gongfu, matcha, travel]}
    - sugar bowl
    - shortbread
    - scone mix / scone
    - lemon curd
    - tea caddy / tea chest / tea box / tea organizer
    - tea cozy / tea cosy
    - sugar cube
    - {kind: herbal tea / chamomile tea / peppermint tea, not: [detox, laxative, slimming, diet, cleanse, lactation, pregnancy, liver, kidney]}
    - {kind: teaspoon / tea spoon, not: [measuring]}
    - {kind: dessert plate / cake plate, not: [paper, disposable]}
    - {kind: cream pitcher / milk jug, not: [frothing, steaming, gallon, breast]}
    - strawberry jam / strawberry preserves
    - tea biscuit / butter cookie / digestive biscuit
    - {kind: honey pot / honey dipper, not: [feminine, pads, wash]}
    - {kind: tea tray / serving tray, not: [disposable, cafeteria, fast food, gongfu, kung fu, chip, taco, deviled]}
    - tea sampler / tea assortment
- title: Green Tea Ritual @ Whisk, Steep, Breathe
  context: matcha, green tea and asian teaware
  departments: [grocery, kitchen]
  kinds:
    - {kind: matcha powder / ceremonial matcha / matcha tea, not: [protein, latte, collagen, frappe]}
    - matcha whisk / chasen / bamboo whisk
    - matcha bowl / chawan
    - matcha scoop / chashaku
    - {kind: sencha / loose green tea / green tea, not: [iced, bottle, extract, candy, energy, diet, slimming, detox, capsule, cans, latte, k cup]}
    - cast iron teapot / kyusu / tetsubin / japanese teapot / chinese teapot / glass teapot / clay teapot
    - gaiwan
    - japanese tea cup / chinese tea cup / japanese teacup / chinese teacup / yunomi
    - jasmine tea
    - genmaicha
    - bamboo tea tray / gongfu tea tray / japanese tea tray / chinese tea tray
    - tea canister / tea tin / tea caddy
    - {kind: temperature control kettle / electric kettle / tea kettle, not: [camping, travel, foldable, formula, whistling]}
    - tea infuser / tea strainer
    - {kind: oolong tea, not: [slimming, detox]}
    - hojicha
    - matcha set / japanese tea set / chinese tea set
    - tea filter
    - whisk holder / matcha sifter
    - teapot warmer
    - blooming tea / flowering tea
- title: Cocktail Hour @ Shaken or Stirred
  context: cocktail tools, glasses and mixers
  departments: [kitchen, grocery]
  age: adult
  kinds:
    - cocktail shaker / martini shaker / boston shaker
    - {kind: jigger, not: [fishing, lure]}
    - muddler
    - cocktail strainer / bar strainer / hawthorne strainer
    - bar spoon
    - martini glass / coupe glass / cocktail glass
    - old fashioned glass / rocks glass / whiskey glass
    - highball glass / collins glass
    - cocktail bitters / aromatic bitters
    - cocktail mixer / margarita mix / cocktail mix / bloody mary mix / mojito mix / sour mix
    - {kind: ice cube tray / ice ball mold / ice mold / ice tray, not: [baby, soup, popsicle, replacement, bath, water bottle]}
    - simple syrup / grenadine
    - cocktail pick
    - tonic water
    - mixing glass
    - {kind: ice bucket, not: [liner, fishing, refrigerator, replacement]}
    - margarita glass
    - moscow mule mug / copper mug
    - citrus squeezer / lime squeezer / lemon squeezer
    - ginger beer / ginger ale
    - club soda
    - cocktail cherry / maraschino cherry
    - cocktail napkin
    - swizzle stick / drink stirrer
    - bartender kit / bar tool set
- title: Wine and Cheese @ Uncork the Evening
  context: wine glasses, cheese boards and charcuterie
  departments: [kitchen, grocery]
  age: adult
  kinds:
    - wine glass / wine goblet
    - cheese board / charcuterie board / cheese platter / serving board
    - corkscrew / wine opener
    - cheese knife
    - wine decanter / wine carafe
    - wine aerator / wine pourer
    - {kind: wine stopper / bottle stopper / wine saver, not: [flask, lab, thermos, replacement, oil]}
    - {kind: wine chiller / wine bucket, not: [refrigerator, fridge, compressor, freestanding]}
    - brie / camembert
    - water cracker / entertainment cracker / flatbread cracker / crostini
    - salami / prosciutto
    - fig spread / fig jam
    - cheese slicer / cheese plane
    - cheese marker
    - champagne flute
    - wine charm
    - {kind: appetizer plate, not: [birthday, christmas, halloween]}
    - {kind: cheddar / gouda / blue cheese / goat cheese, not: [cracker, chip, popcorn, shredded, dressing, puff, macaroni, sauce, pretzel, snack, slices, string, stick, dip, soup, powder, sausage, crisp]}
    - stuffed olive / kalamata olive / green olive
    - marcona almond / mixed nuts
    - cheese spreader
    - {kind: wine coaster / slate coaster / marble coaster / cork coaster, not: [car, blank, diy]}
    - foil cutter
- title: Smoothies and Juicing @ Blend a Brighter Morning
  context: blenders, juicers and smoothie ingredients
  departments: [kitchen, grocery]
  kinds:
    - {kind: blender / smoothie maker, not: [pastry, bottle, immersion, hand, dough, makeup, sponge, marker, pencil, spice grinder, replacement]}
    - juicer / juice extractor
    - smoothie cup / smoothie tumbler / blender cup
    - {kind: reusable straw / smoothie straw / stainless steel straw / silicone straw, not: [cocktail, replacement, stanley]}
    - smoothie mix
    - frozen fruit / frozen berries
    - {kind: chia seed, not: [planting, pet]}
    - acai powder / acai puree
    - {kind: almond milk / oat milk / almondmilk, not: [chocolate bar, creamer]}
    - juice bottle
    - {kind: flaxseed / flax seed, not: [oil, cracker]}
    - coconut water
    - pineapple corer
    - protein powder
    - greens powder / spirulina powder / wheatgrass powder
    - hemp seed / hemp hearts
    - cacao powder / cacao nibs
    - {kind: almond butter, not: [cup, bar, cookie]}
    - {kind: greek yogurt, not: [bar, covered, dressing, dip, coated]}
    - citrus squeezer / citrus press
    - {kind: ice cube tray, not: [whiskey, cocktail, sphere, ball, soup, replacement]}
    - apple slicer / apple corer
    - nut milk bag

# Model-written starter scenes: baking, sweets, coffee, tea and the bar.
- title: Baking Bread @ Rise, Score, Bake
  context: bread baking tools, flour and yeast
  departments: [kitchen, grocery]
  kinds:
    - loaf pan / loaf tin / bread pan
    - banneton / proofing basket
    - bread flour / all purpose flour / unbleached flour
    - {kind: dry yeast / instant yeast, not: [nutritional, wine, brewer]}
    - bread lame
    - dough scraper / bench scraper / dough cutter / bowl scraper / pastry scraper
    - bread maker / bread machine / breadmaker
    - sourdough starter
    - dough whisk
    - bread knife / bread slicer
    - dutch oven
    - baguette pan
    - kitchen scale / food scale
    - rye flour / whole wheat flour / spelt flour
    - stand mixer
    - mixing bowl
    - cooling rack
    - measuring cup
    - parchment paper / baking paper
    - bread mix
    - oven mitt
    - baking stone
    - bread box / bread bag
    - pastry brush
- title: Baking Cookies @ Warm From the Oven
  context: cookie bakeware and baking ingredients
  departments: [kitchen, grocery]
  kinds:
    - cookie sheet / baking sheet / baking tray / sheet pan / cookie pan / jelly roll pan
    - cookie cutter
    - cooling rack
    - cookie scoop
    - {kind: baking chips / dark chocolate chips / chocolate chips / chocolate morsels, not: [cookie, bar, granola, muffin, ice cream, pancake, waffle, protein]}
    - parchment paper / baking paper
    - baking mat
    - {kind: cookie mix / cookie dough, not: [bar, protein, ice cream]}
    - vanilla extract
    - {kind: brown sugar, not: [oatmeal, syrup, bacon, cereal]}
    - hand mixer
    - cookie press
    - cookie jar
    - measuring spoon
    - rolling pin
    - measuring cup
    - all purpose flour / plain flour
    - {kind: baking soda, not: [toothpaste, fridge]}
    - sprinkles / sanding sugar
    - cookie spatula / silicone spatula
    - oven mitt
    - cookie stamp
    - cookie icing / royal icing
    - cookie tin
- title: Baking a Cake @ From Batter to Layers
  context: cake pans, mixers and baking ingredients
  departments: [kitchen, grocery]
  kinds:
    - cake pan / cake tin / cake mold / square baking pan
    - springform pan / cheesecake pan
    - bundt pan / fluted tube pan / angel food pan
    - stand mixer
    - cake mix
    - mixing bowl
    - sifter / flour sieve
    - silicone spatula / rubber spatula
    - cake flour / self raising flour / all purpose flour / self rising flour
    - baking powder
    - cocoa powder / baking cocoa
    - vanilla extract
    - measuring cup
    - {kind: whisk, not: [matcha, dough]}
    - cake tester
    - hand mixer
    - cooling rack
    - measuring spoon
    - {kind: frosting / icing, not: [spatula, tip]}
    - parchment paper / baking paper
    - muffin pan / cupcake pan
    - cupcake liner / baking cup
    - granulated sugar / caster sugar
    - cake carrier / cake keeper
    - kitchen scale / food scale
- title: Decorating Cakes @ Pipe, Swirl, Sprinkle
  context: cake and cupcake decorating tools and icing
  departments: [kitchen, grocery, party]
  kinds:
    - piping bag / pastry bag / icing bag / decorating bag
    - piping tip / icing nozzle / decorating tip / icing tip / piping nozzle
    - cake turntable
    - icing spatula / offset spatula / angled spatula / frosting spatula
    - fondant
    - sprinkles / nonpareils / sugar pearls / sanding sugar
    - food coloring / food colouring / food color / icing color
    - frosting / icing
    - cake scraper / icing smoother
    - cake board / cake drum / cake circle
    - cake leveler
    - fondant mold / fondant cutter
    - edible glitter / luster dust
    - cake stand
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
    - pie dish / pie pan / pie plate / pie tin
    - rolling pin
    - pastry blender / pastry cutter / dough blender
    - tart pan / quiche pan / tart tin / quiche dish
    - pie weights / baking beans
    - pie filling
    - pie crust / pie shell / tart shell
    - pastry mat / pastry board / baking mat
    - pastry brush
    - pie server / cake server
    - pie shield
    - apple peeler / apple corer
    - all purpose flour / plain flour
    - shortening
    - mixing bowl
    - measuring cup
    - cooling rack
    - pumpkin puree / canned pumpkin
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
    - chocolate mold / candy mold / chocolate mould / truffle mold / lollipop mold
    - candy thermometer
    - candy melts / melting wafers
    - double boiler
    - chocolate melting pot / chocolate melter
    - dipping fork / candy dipping tool
    - {kind: couverture / baking chocolate / chocolate chips / melting chocolate / baking bar, not: [cookie, granola, muffin, protein]}
    - lollipop stick / cake pop stick
    - candy cup / truffle cup
    - cocoa butter
    - corn syrup / glucose syrup
    - candy flavoring / peppermint extract
    - {kind: truffle box / candy box, not: [assorted, theater, gift]}
    - cocoa powder / cacao powder
    - silicone spatula
    - sprinkles / nonpareils
    - parchment paper / wax paper
    - candy wrapper / candy foil
    - squeeze bottle
    - piping bag
    - vanilla extract
    - treat bag
    - luster dust / edible gold
- title: Sundae Sunday @ Churn, Scoop, Top
  context: ice cream makers, dishes and toppings
  departments: [kitchen, grocery]
  kinds:
    - ice cream maker / ice cream machine
    - ice cream scoop / ice cream spade / ice cream scooper
    - ice cream bowl / sundae glass / sundae dish / dessert bowl / ice cream cup / ice cream dish
    - ice cream cone / waffle cone / sugar cone / waffle bowl
    - chocolate syrup / hot fudge / chocolate sauce / fudge topping
    - caramel sauce / caramel topping / caramel syrup / butterscotch topping
    - sprinkles
    - maraschino cherry
    - ice cream container
    - ice cream mix
    - ice cream spoon / sundae spoon
    - whipped cream dispenser / cream whipper
    - waffle cone maker
    - vanilla ice cream / chocolate ice cream / gelato
    - strawberry syrup / strawberry topping
    - chopped peanuts / chopped nuts / nut topping
    - whipped topping / whipped cream
    - mini marshmallow
    - milkshake maker / milkshake glass
    - wafer roll
    - banana split dish
- title: Slow Morning Coffee @ Grind, Bloom, Pour
  context: coffee beans and manual coffee brewing
  departments: [kitchen, grocery]
  kinds:
    - {kind: coffee bean / whole bean coffee, not: [chocolate]}
    - coffee grinder / coffee mill
    - pour over dripper / coffee dripper
    - french press / cafetiere / coffee press
    - gooseneck kettle / electric kettle / pour over kettle
    - coffee filter
    - {kind: coffee mug / coffee cup / ceramic mug / stoneware mug, not: [travel, paper, disposable]}
    - ground coffee / roast coffee
    - coffee scale
    - coffee canister
    - coffee maker / coffeemaker / coffee brewer
    - coffee scoop
    - coffee carafe / coffee server / thermal carafe / coffee pot
    - coffee creamer
    - milk frother
    - sugar bowl / cream pitcher
    - mug warmer
    - percolator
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
    - frothing pitcher / milk frothing jug / milk pitcher / steaming pitcher
    - espresso cup / demitasse / espresso glass / espresso mug
    - {kind: espresso bean / espresso roast / espresso coffee / whole bean coffee / ground espresso, not: [chocolate]}
    - knock box
    - burr grinder / coffee grinder
    - moka pot / stovetop espresso maker
    - coffee syrup / vanilla syrup / caramel syrup / hazelnut syrup
    - cappuccino cup / latte glass / latte mug / latte cup
    - portafilter
    - tamping mat
    - espresso capsule / espresso pod / coffee capsule
    - coffee scale
    - descaler / descaling solution
    - espresso spoon / demitasse spoon
    - espresso distributor / coffee distributor
    - milk thermometer / frothing thermometer
    - capsule holder / pod holder
    - coffee canister
    - espresso cleaning tablet / espresso machine cleaner
    - cocoa shaker / coffee stencil
- title: Afternoon Tea @ Put the Kettle On
  context: teapots, teacups, tea and treats
  departments: [kitchen, grocery]
  kinds:
    - teapot / tea pot
    - teacup / tea cup / cup and saucer / tea mug
    - tea kettle / electric kettle / teakettle / whistling kettle
    - {kind: black tea / earl grey / english breakfast tea / darjeeling / assam tea / loose leaf tea, not: [iced, bottle]}
    - tea infuser / tea strainer / tea ball
    - tiered stand / tiered cake stand / cake stand / tier serving stand
    - {kind: tea set, not: [toy, play]}
    - sugar bowl
    - shortbread
    - scone mix / scone
    - lemon curd
    - tea caddy / tea chest / tea box / tea organizer
    - tea cozy / tea cosy
    - sugar cube
    - {kind: herbal tea / chamomile tea / peppermint tea, not: [detox, laxative]}
    - {kind: teaspoon / tea spoon, not: [measuring]}
    - {kind: dessert plate / cake plate, not: [paper, disposable]}
    - cream pitcher / milk jug
    - strawberry jam / strawberry preserves
    - tea biscuit / butter cookie / digestive biscuit
    - honey pot / honey dipper
    - tea tray / serving tray
    - tea sampler / tea assortment
- title: Green Tea Ritual @ Whisk, Steep, Breathe
  context: matcha, green tea and asian teaware
  departments: [grocery, kitchen]
  kinds:
    - {kind: matcha powder / ceremonial matcha / matcha tea, not: [protein]}
    - matcha whisk / chasen / bamboo whisk
    - matcha bowl / chawan
    - matcha scoop / chashaku
    - {kind: sencha / loose green tea / green tea, not: [iced, bottle, extract, candy, energy, diet]}
    - cast iron teapot / kyusu / teapot / tetsubin
    - gaiwan
    - japanese tea cup / chinese tea cup / teacup / tea cup
    - jasmine tea
    - genmaicha
    - tea tray
    - tea canister / tea tin / tea caddy
    - temperature control kettle / electric kettle / tea kettle
    - tea infuser / tea strainer
    - oolong tea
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
    - jigger
    - muddler
    - cocktail strainer / bar strainer / hawthorne strainer
    - bar spoon
    - martini glass / coupe glass / cocktail glass
    - old fashioned glass / rocks glass / whiskey glass
    - highball glass / collins glass
    - cocktail bitters / aromatic bitters
    - cocktail mixer / margarita mix / cocktail mix / bloody mary mix / mojito mix / sour mix
    - {kind: ice cube tray / ice ball mold / ice mold / ice tray, not: [baby]}
    - simple syrup / grenadine
    - cocktail pick
    - tonic water
    - mixing glass
    - ice bucket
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
    - wine stopper / bottle stopper / wine saver
    - wine chiller / wine bucket
    - brie / camembert
    - water cracker / entertainment cracker / flatbread cracker / crostini
    - salami / prosciutto
    - fig spread / fig jam
    - cheese slicer / cheese plane
    - cheese marker
    - champagne flute
    - wine charm
    - appetizer plate
    - {kind: cheddar / gouda / blue cheese / goat cheese, not: [cracker, chip, popcorn, shredded, dressing, puff, macaroni, sauce, pretzel, snack]}
    - stuffed olive / kalamata olive / green olive
    - marcona almond / mixed nuts
    - cheese spreader
    - {kind: coaster, not: [car]}
    - foil cutter
- title: Smoothies and Juicing @ Blend a Brighter Morning
  context: blenders, juicers and smoothie ingredients
  departments: [kitchen, grocery]
  kinds:
    - {kind: blender / smoothie maker, not: [pastry, bottle, immersion, hand, dough]}
    - juicer / juice extractor
    - smoothie cup / smoothie tumbler / blender cup
    - reusable straw / smoothie straw / stainless steel straw / silicone straw
    - smoothie mix
    - frozen fruit / frozen berries
    - chia seed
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
    - {kind: greek yogurt, not: [bar, covered]}
    - citrus squeezer / citrus press
    - ice cube tray
    - apple slicer / apple corer
    - nut milk bag

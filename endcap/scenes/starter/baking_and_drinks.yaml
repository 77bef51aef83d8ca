# Model-written starter scenes: baking, sweets, coffee, tea and the bar.
- title: Baking Bread @ Rise, Score, Bake
  context: bread baking tools, flour and yeast
  departments: [kitchen, grocery]
  kinds:
    - loaf pan / loaf tin / bread pan
    - banneton / proofing basket
    - bread flour
    - {kind: dry yeast / instant yeast, not: [nutritional, wine, brewer]}
    - bread lame
    - dough scraper / bench scraper
    - bread maker / bread machine
    - sourdough starter
    - dough whisk
    - bread knife
    - dutch oven
    - baguette pan
    - kitchen scale
    - rye flour / whole wheat flour
- title: Baking Cookies @ Warm From the Oven
  context: cookie bakeware and baking ingredients
  departments: [kitchen, grocery]
  kinds:
    - cookie sheet / baking sheet / baking tray
    - cookie cutter
    - cooling rack
    - cookie scoop
    - {kind: baking chips / dark chocolate chips, not: [cookie]}
    - parchment paper / baking paper
    - silicone baking mat
    - cookie mix
    - vanilla extract
    - brown sugar
    - hand mixer
    - cookie press
    - cookie jar
    - measuring spoon
    - rolling pin
- title: Baking a Cake @ From Batter to Layers
  context: cake pans, mixers and baking ingredients
  departments: [kitchen, grocery]
  kinds:
    - cake pan / cake tin
    - springform pan
    - bundt pan
    - stand mixer
    - cake mix
    - mixing bowl
    - flour sifter
    - silicone spatula
    - cake flour / self raising flour
    - baking powder
    - cocoa powder
    - vanilla extract
    - measuring cup
    - {kind: whisk, not: [matcha, dough]}
    - cake tester
- title: Decorating Cakes @ Pipe, Swirl, Sprinkle
  context: cake and cupcake decorating tools and icing
  departments: [kitchen, grocery]
  kinds:
    - piping bag / pastry bag
    - piping tip / icing nozzle
    - cake turntable
    - icing spatula / offset spatula
    - fondant
    - sprinkles
    - food coloring / food colouring
    - frosting / icing
    - cake scraper / icing smoother
    - cake board
    - cake leveler
    - fondant mold / fondant cutter
    - edible glitter / luster dust
    - cake stand
- title: Pie Day @ Flaky Crust From Scratch
  context: pie and tart bakeware and fillings
  departments: [kitchen, grocery]
  kinds:
    - pie dish / pie pan / pie plate
    - rolling pin
    - pastry blender / pastry cutter
    - tart pan
    - pie weights / baking beans
    - pie filling
    - pie crust
    - pastry mat
    - pastry brush
    - pie server
    - pie shield
    - apple peeler / apple corer
    - all purpose flour / plain flour
    - shortening
- title: Making Chocolates @ Melt, Mold, Share
  context: candy and chocolate making supplies
  departments: [kitchen, grocery]
  kinds:
    - chocolate mold / candy mold / chocolate mould
    - candy thermometer
    - candy melts / melting wafers
    - double boiler
    - chocolate melting pot
    - dipping fork / candy dipping tool
    - couverture / baking chocolate
    - lollipop stick
    - candy cup / truffle cup
    - cocoa butter
    - corn syrup / glucose syrup
    - candy flavoring / peppermint extract
    - truffle box
- title: Sundae Sunday @ Churn, Scoop, Top
  context: ice cream makers, dishes and toppings
  departments: [kitchen, grocery]
  kinds:
    - ice cream maker
    - ice cream scoop
    - ice cream bowl / sundae glass / sundae dish
    - ice cream cone / waffle cone
    - chocolate syrup / hot fudge
    - caramel sauce / caramel topping
    - sprinkles
    - maraschino cherry
    - ice cream container
    - ice cream mix
    - ice cream spoon / sundae spoon
    - whipped cream dispenser
    - waffle cone maker
- title: Slow Morning Coffee @ Grind, Bloom, Pour
  context: coffee beans and manual coffee brewing
  departments: [kitchen, grocery]
  kinds:
    - {kind: coffee bean / whole bean coffee, not: [chocolate]}
    - coffee grinder
    - pour over dripper / coffee dripper
    - french press / cafetiere
    - gooseneck kettle
    - coffee filter
    - coffee mug
    - ground coffee
    - coffee scale
    - coffee canister
    - drip coffee maker
    - coffee scoop
    - coffee carafe / coffee server
    - coffee creamer
- title: Home Barista @ Pull the Perfect Shot
  context: espresso machines and barista tools
  departments: [kitchen, grocery]
  kinds:
    - espresso machine
    - milk frother
    - espresso tamper / coffee tamper
    - frothing pitcher / milk frothing jug
    - espresso cup / demitasse
    - {kind: espresso bean / espresso roast, not: [chocolate]}
    - knock box
    - burr grinder
    - moka pot / stovetop espresso maker
    - coffee syrup
    - cappuccino cup / latte glass
    - portafilter
    - tamping mat
    - espresso capsule / espresso pod
- title: Afternoon Tea @ Put the Kettle On
  context: teapots, teacups, tea and treats
  departments: [kitchen, grocery]
  kinds:
    - teapot
    - teacup / tea cup
    - tea kettle / electric kettle
    - {kind: black tea / earl grey / english breakfast tea, not: [iced, bottle]}
    - tea infuser / tea strainer
    - tiered stand / tiered cake stand
    - {kind: tea set, not: [toy, play]}
    - sugar bowl
    - shortbread
    - scone mix / scone
    - lemon curd
    - tea caddy / tea chest
    - tea cozy / tea cosy
    - sugar cube
- title: Green Tea Ritual @ Whisk, Steep, Breathe
  context: matcha, green tea and asian teaware
  departments: [grocery, kitchen]
  kinds:
    - {kind: matcha powder / ceremonial matcha, not: [protein]}
    - matcha whisk / chasen
    - matcha bowl / chawan
    - matcha scoop / chashaku
    - sencha / loose green tea
    - cast iron teapot / kyusu
    - gaiwan
    - japanese tea cup / chinese tea cup
    - jasmine tea
    - genmaicha
    - tea tray
    - tea canister
    - temperature control kettle
- title: Cocktail Hour @ Shaken or Stirred
  context: cocktail tools, glasses and mixers
  departments: [kitchen, grocery]
  age: adult
  kinds:
    - cocktail shaker
    - jigger
    - muddler
    - cocktail strainer
    - bar spoon
    - martini glass / coupe glass
    - old fashioned glass / rocks glass
    - highball glass
    - {kind: cocktail bitters / aromatic bitters}
    - cocktail mixer / margarita mix
    - {kind: ice cube tray / ice ball mold, not: [baby]}
    - simple syrup / grenadine
    - cocktail pick
    - tonic water
    - mixing glass
- title: Wine and Cheese @ Uncork the Evening
  context: wine glasses, cheese boards and charcuterie
  departments: [kitchen, grocery]
  age: adult
  kinds:
    - wine glass
    - cheese board / charcuterie board
    - corkscrew / wine opener
    - cheese knife
    - wine decanter
    - wine aerator
    - wine stopper
    - wine chiller
    - {kind: brie / camembert}
    - water cracker
    - salami / prosciutto
    - fig spread / fig jam
    - cheese slicer
    - cheese marker
- title: Smoothies and Juicing @ Blend a Brighter Morning
  context: blenders, juicers and smoothie ingredients
  departments: [kitchen, grocery]
  kinds:
    - {kind: blender, not: [pastry, bottle, immersion]}
    - juicer
    - smoothie cup / smoothie tumbler
    - reusable straw / smoothie straw
    - smoothie mix
    - frozen fruit / frozen berries
    - chia seed
    - acai powder / acai puree
    - almond milk
    - juice bottle
    - ground flaxseed
    - coconut water
    - pineapple corer

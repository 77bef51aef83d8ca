# Model-written starter scenes: baking, sweets, coffee, tea and the bar.
- title: Baking Bread @ Rise, Score, Bake
  context: bread baking tools, flour and yeast
  departments: [kitchen, grocery]
  kinds:
    - {kind: loaf pan / loaf tin / bread pan, doubt: 1, not: [meatloaf, meat]}
    - banneton / proofing basket
    - {kind: bread flour / all purpose flour / unbleached flour, doubt: 1, not: [pastry, cake, almond, coconut]}
    - {kind: dry yeast / instant yeast, not: [nutritional, wine, brewer, distiller, beer, champagne, turbo, ale]}
    - bread lame
    - {kind: dough scraper / bench scraper / dough cutter / bowl scraper / pastry scraper, doubt: 1, not: [cake, icing, biscuit, cookie, pizza]}
    - {kind: bread maker / bread machine / breadmaker, not: [paddle, replacement, belt]}
    - sourdough starter
    - dough whisk
    - {kind: bread knife / bread slicer, doubt: 1}
    - {kind: dutch oven, doubt: 2, not: [camp, camping, legs, liner, lifter, tote]}
    - baguette pan
    - {kind: kitchen scale / food scale, not: [postal, jewelry, pocket, coffee]}
    - {kind: rye flour / whole wheat flour / spelt flour, doubt: 2}
    - {kind: stand mixer, doubt: 1, not: [commercial]}
    - {kind: mixing bowl, doubt: 2, not: [hair, facial, dental, mask, replacement, attachment, paint]}
    - {kind: cooling rack, doubt: 2}
    - {kind: measuring cup, doubt: 2, not: [resin, epoxy, paint, medicine, jigger, shot]}
    - {kind: parchment paper / baking paper, doubt: 2, not: [air fryer, stationery, certificate, calligraphy, hamburger, patty, pouch]}
    - {kind: bread mix, doubt: 1, not: [stuffing, dipping, pudding, banana, pumpkin, cornbread, corn]}
    - {kind: oven mitt, doubt: 2}
    - {kind: baking stone, doubt: 1}
    - {kind: bread box / bread bag, doubt: 3}
    - {kind: pastry brush, doubt: 3, not: [mop]}
- title: Baking Cookies @ Warm From the Oven
  context: cookie bakeware and baking ingredients
  departments: [kitchen, grocery]
  kinds:
    - {kind: cookie sheet / baking sheet / baking tray / sheet pan / cookie pan / jelly roll pan, not: [air fryer, donut, muffin, pizza, toaster]}
    - {kind: cookie cutter, not: [clay]}
    - {kind: cooling rack, not: [laptop, server]}
    - cookie scoop
    - {kind: baking chips / semi sweet chocolate chips / dark chocolate chips / milk chocolate chips / chocolate morsels, doubt: 1, not: [cookie, bar, granola, muffin, ice cream, pancake, waffle, protein, brittle, snack, potato, tortilla]}
    - {kind: parchment paper / baking paper, not: [air fryer, stationery, certificate, calligraphy, hamburger, patty, pouch]}
    - {kind: baking mat, doubt: 1, not: [grill, air fryer, bread sling]}
    - {kind: cookie mix / cookie dough, doubt: 1, not: [bar, protein, ice cream, bite, snack, edible]}
    - vanilla extract
    - {kind: brown sugar, doubt: 2, not: [oatmeal, syrup, bacon, cereal, scrub, ham, boba, creamer, beans, sausage, pastry]}
    - hand mixer
    - cookie press
    - {kind: cookie jar, doubt: 3, not: [dog, pet]}
    - measuring spoon
    - {kind: rolling pin, doubt: 1, not: [clay, pottery, dumpling, chapati, roti, fondant, massage]}
    - {kind: measuring cup, doubt: 1, not: [resin, epoxy, paint, medicine, jigger, shot]}
    - all purpose flour / plain flour
    - {kind: baking soda, doubt: 1, not: [toothpaste, fridge, deodorant, laundry, pool, litter, detergent, shaker, cleaning, freezer, deodorizer]}
    - {kind: sprinkles / sanding sugar, doubt: 1, not: [fake, clay, slime, resin, popcorn, seasoning]}
    - {kind: cookie spatula / silicone spatula, doubt: 2, not: [makeup, cosmetic, mask, omelet, fish, wok]}
    - {kind: oven mitt, doubt: 1, not: [bbq, grill, welding]}
    - cookie stamp
    - cookie icing / royal icing
    - {kind: cookie tin, doubt: 3, not: [butter, danish, assorted, shortbread]}
- title: Baking a Cake @ From Batter to Layers
  context: cake pans, mixers and baking ingredients
  departments: [kitchen, grocery]
  kinds:
    - {kind: cake pan / cake baking tin / round cake tin / cake mold / square baking pan, doubt: 1, not: [mooncake, rice, soap, storage, pop, popsicle]}
    - springform pan / cheesecake pan
    - bundt pan / fluted tube pan / angel food pan
    - {kind: stand mixer, doubt: 1, not: [commercial]}
    - {kind: cake mix, not: [funnel, crab, pancake, rice, dog, mug]}
    - {kind: mixing bowl, not: [hair, facial, dental, mask, replacement, attachment, paint]}
    - {kind: sifter / flour sieve, doubt: 1, not: [sand, litter, soil, compost, matcha, pollen, gold]}
    - {kind: silicone spatula / rubber spatula, not: [makeup, cosmetic, mask, omelet, fish, wok, slotted]}
    - {kind: cake flour / self raising flour / all purpose flour / self rising flour, doubt: 1}
    - baking powder
    - {kind: cocoa powder / baking cocoa, doubt: 1, not: [hot, protein, drink]}
    - vanilla extract
    - {kind: measuring cup, doubt: 1, not: [resin, epoxy, paint, medicine, jigger, shot]}
    - {kind: whisk, doubt: 1, not: [matcha, dough, frother, coffee, broom, hair, gravy]}
    - cake tester
    - hand mixer
    - {kind: cooling rack, not: [laptop, server]}
    - measuring spoon
    - {kind: frosting / icing, doubt: 1, not: [spatula, tip, hair, glass, spray, cookie]}
    - {kind: parchment paper / baking paper, doubt: 1, not: [air fryer, stationery, certificate, calligraphy, hamburger, patty, pouch]}
    - {kind: muffin pan / cupcake pan, doubt: 4}
    - {kind: cupcake liner / baking cup, doubt: 4}
    - {kind: granulated sugar / caster sugar, doubt: 1, not: [packet, substitute]}
    - {kind: cake carrier / cake keeper, doubt: 1}
    - {kind: kitchen scale / food scale, doubt: 1, not: [postal, jewelry, pocket, coffee]}
- title: Decorating Cakes @ Pipe, Swirl, Sprinkle
  context: cake and cupcake decorating tools and icing
  departments: [kitchen, grocery, party]
  kinds:
    - piping bag / pastry bag / icing bag / decorating bag
    - piping tip / icing nozzle / decorating tip / icing tip / piping nozzle
    - {kind: cake turntable, not: [pottery]}
    - icing spatula / offset spatula / angled spatula / frosting spatula
    - {kind: fondant, not: [cookie cutter]}
    - {kind: sprinkles / nonpareils / sugar pearls / sanding sugar, not: [fake, clay, slime, resin, popcorn, seasoning]}
    - {kind: food coloring / food colouring / food color / icing color, doubt: 1, not: [egg, slime, soap]}
    - {kind: frosting / icing, doubt: 1, not: [hair, glass, spray, cookie]}
    - cake scraper / icing smoother
    - cake board / cake drum / cake circle
    - cake leveler
    - {kind: fondant mold / fondant cutter, not: [cookie, soap]}
    - {kind: edible glitter / luster dust, not: [drink, cocktail, beverage]}
    - {kind: cake stand, doubt: 3, not: [pop]}
    - cake topper
    - {kind: cupcake liner / baking cup / cupcake wrapper, doubt: 3}
    - cake decorating kit
    - {kind: cupcake topper / cupcake pick, doubt: 1}
    - cake stencil
    - {kind: cake bakery box / cake window box / cupcake box, doubt: 4, not: [mix]}
    - {kind: powdered sugar / icing sugar, doubt: 2}
    - {kind: birthday candle / cake candle, doubt: 2}
    - fondant tool / fondant smoother
    - cake dowel
- title: Pie Day @ Flaky Crust From Scratch
  context: pie and tart bakeware and fillings
  departments: [kitchen, grocery]
  kinds:
    - {kind: pie dish / pie pan / pie plate / pie tin, not: [pizza, iron]}
    - {kind: rolling pin, doubt: 1, not: [clay, pottery, fondant, embossed, dumpling, chapati, roti]}
    - {kind: pastry blender / pastry cutter / dough blender, doubt: 1, not: [fondant, donut, doughnut, pizza, cookie, biscuit, ravioli]}
    - {kind: tart pan / quiche pan / tart tin / quiche dish, doubt: 1}
    - pie weights / baking beans
    - {kind: pie filling, not: [pudding]}
    - pie crust / pie shell / tart shell
    - {kind: pastry mat / pastry board / baking mat, doubt: 2, not: [macaron, grill, air fryer, fondant, bread sling]}
    - {kind: pastry brush, doubt: 1, not: [mop]}
    - {kind: pie server / cake server, doubt: 1, not: [wedding]}
    - pie shield
    - {kind: apple peeler / apple corer, doubt: 1}
    - all purpose flour / plain flour
    - {kind: shortening, doubt: 1, not: [popcorn, fry, icing]}
    - {kind: mixing bowl, doubt: 1, not: [hair, facial, dental, mask, replacement, attachment, paint]}
    - {kind: measuring cup, doubt: 2, not: [resin, epoxy, paint, medicine, jigger, shot]}
    - {kind: cooling rack, doubt: 2}
    - {kind: pumpkin puree / canned pumpkin, doubt: 1, not: [syrup, pouch]}
    - {kind: pie spice / ground cinnamon, doubt: 1, not: [coffee, creamer, syrup, tea, latte, candle, supplement]}
    - {kind: condensed milk / evaporated milk, doubt: 3, not: [coffee, candy, creamer]}
    - pastry wheel / lattice cutter
    - pie carrier / pie box
    - {kind: dough scraper / bench scraper, doubt: 1}
    - {kind: oven mitt, doubt: 2}
- title: Making Chocolates @ Melt, Mold, Share
  context: candy and chocolate making supplies
  departments: [kitchen, grocery]
  kinds:
    - {kind: chocolate mold / candy mold / chocolate mould / truffle mold / lollipop mold, not: [soap, resin, ice, candle, gummy]}
    - {kind: candy thermometer, doubt: 2}
    - candy melts / melting wafers
    - {kind: double boiler, not: [candle, wax]}
    - chocolate melting pot / chocolate melter
    - dipping fork / candy dipping tool
    - {kind: couverture / baking chocolate / semi sweet chocolate chips / dark chocolate chips / melting chocolate / chocolate baking bar, doubt: 1, not: [cookie, granola, muffin, protein, brittle, brownie, snack]}
    - {kind: lollipop stick / cake pop stick, doubt: 1}
    - {kind: candy paper cup / candy foil cup / candy baking cup / truffle paper cup / truffle liner, doubt: 1, not: [coffee, k cup, peanut butter]}
    - {kind: cocoa butter, doubt: 2, not: [lotion, skin, body, lip, cream, soap, stretch]}
    - {kind: corn syrup / glucose syrup, doubt: 3}
    - {kind: candy flavoring / peppermint extract, doubt: 2}
    - {kind: truffle packaging box / empty candy box / empty chocolate box / chocolate packaging box, doubt: 1, not: [assorted, theater, variety, snack, sour, gummy]}
    - {kind: cocoa powder / cacao powder, doubt: 2}
    - {kind: silicone spatula, doubt: 2, not: [makeup, cosmetic, mask, omelet, fish, wok, slotted]}
    - {kind: sprinkles / nonpareils, doubt: 2, not: [fake, clay, slime, resin, popcorn, seasoning]}
    - {kind: parchment paper / wax paper, doubt: 3, not: [air fryer, stationery, certificate, hamburger, patty, deli, sandwich]}
    - {kind: foil candy wrapper / candy foil / chocolate foil wrapper, doubt: 2, not: [purse, personalized, bar wrapper]}
    - {kind: candy squeeze bottle / chocolate squeeze bottle / decorating squeeze bottle, doubt: 2}
    - {kind: piping bag, doubt: 4}
    - {kind: vanilla extract, doubt: 4}
    - {kind: treat bag, doubt: 4, not: [training, halloween, dog, birthday]}
    - {kind: luster dust / edible gold, doubt: 2}
- title: Sundae Sunday @ Churn, Scoop, Top
  context: ice cream makers, dishes and toppings
  departments: [kitchen, grocery]
  kinds:
    - {kind: ice cream maker / ice cream machine, not: [shaved, snow cone, commercial, toy, replacement]}
    - ice cream scoop / ice cream spade / ice cream scooper
    - {kind: ice cream bowl / sundae glass / sundae dish / dessert bowl / ice cream cup / ice cream dish, doubt: 1}
    - {kind: ice cream cone / waffle cone / sugar cone / waffle bowl, not: [toy, plush, squishy, ornament, decor, mold]}
    - {kind: chocolate syrup / hot fudge / chocolate sauce / fudge topping, doubt: 1, not: [coffee, mocha, hot chocolate, disc, pod]}
    - {kind: caramel sauce / caramel topping / butterscotch topping, not: [coffee]}
    - {kind: sprinkles, doubt: 2, not: [fake, clay, slime, resin, popcorn, seasoning]}
    - maraschino cherry
    - ice cream container
    - ice cream mix
    - ice cream spoon / sundae spoon
    - {kind: whipped cream dispenser / cream whipper, doubt: 2}
    - {kind: waffle cone maker, doubt: 1}
    - {kind: vanilla ice cream / chocolate ice cream / gelato, doubt: 1, not: [sandwich, bar, freeze dried, protein, mix, candle, flavoring, syrup, coffee]}
    - {kind: strawberry syrup / strawberry topping, doubt: 2, not: [coffee, cocktail, snow cone, shaved]}
    - {kind: chopped peanuts / chopped nuts / nut topping, doubt: 1}
    - {kind: whipped topping / whipped cream, doubt: 1, not: [charger, vodka, flavored coffee]}
    - {kind: mini marshmallow, doubt: 4, not: [cocoa, hot]}
    - {kind: milkshake maker / milkshake glass, doubt: 4}
    - {kind: wafer roll, doubt: 4}
    - banana split dish
- title: Slow Morning Coffee @ Grind, Bloom, Pour
  context: coffee beans and manual coffee brewing
  departments: [kitchen, grocery]
  kinds:
    - {kind: coffee bean / whole bean coffee, not: [chocolate, unroasted, candy]}
    - {kind: coffee grinder / coffee mill, not: [grain, commercial]}
    - pour over dripper / coffee dripper
    - french press / cafetiere / coffee press
    - {kind: gooseneck kettle / electric kettle / pour over kettle, doubt: 2, not: [travel, foldable, formula, samovar]}
    - {kind: coffee filter, not: [charcoal, commercial, espresso, k cup, pod, urn]}
    - {kind: coffee mug / coffee cup / ceramic mug / stoneware mug, doubt: 1, not: [travel, paper, disposable, k cup, pod, single serve, count, brewer]}
    - {kind: ground coffee / roast coffee, not: [k cup, pod, instant, capsule]}
    - coffee scale
    - coffee canister
    - {kind: coffee maker / coffeemaker / coffee brewer, doubt: 1, not: [commercial, urn, camping, 12v, single serve, k cup, pod]}
    - coffee scoop
    - {kind: coffee carafe / coffee server / thermal carafe / coffee pot, doubt: 1, not: [replacement, camping]}
    - {kind: coffee creamer, not: [single]}
    - {kind: milk frother, doubt: 1}
    - {kind: sugar bowl / cream pitcher, doubt: 3, not: [ncaa, football]}
    - {kind: mug warmer, doubt: 1}
    - {kind: percolator, not: [commercial, urn, camping, campfire]}
    - {kind: cold brew maker, doubt: 2, not: [commercial]}
    - {kind: coffee spoon, doubt: 1}
    - {kind: coffee syrup, doubt: 3}
- title: Home Barista @ Pull the Perfect Shot
  context: espresso machines and barista tools
  departments: [kitchen, grocery]
  kinds:
    - {kind: espresso machine / espresso maker / cappuccino maker, not: [commercial, toy, car]}
    - milk frother
    - espresso tamper / coffee tamper
    - {kind: frothing pitcher / milk frothing jug / milk pitcher / steaming pitcher, not: [breast, formula, candle, fridge, gallon]}
    - {kind: espresso cup / demitasse / espresso glass / espresso mug, not: [k cup, pod, single serve, count, paper, disposable]}
    - {kind: espresso bean / espresso roast / espresso coffee / ground espresso, doubt: 1, not: [chocolate, instant, k cup, candy]}
    - knock box
    - {kind: burr grinder / coffee grinder, doubt: 1, not: [commercial, pepper, salt, rotary, carbide]}
    - moka pot / stovetop espresso maker
    - {kind: coffee syrup / vanilla syrup / caramel syrup / hazelnut syrup, doubt: 2, not: [pancake, snow cone, shaved, ice cream, topping]}
    - {kind: cappuccino cup / latte glass / latte mug / latte cup, doubt: 1, not: [k cup, pod, single serve, count, brewer, paper, disposable]}
    - portafilter
    - tamping mat
    - {kind: espresso capsule / espresso pod, doubt: 2, not: [k cup]}
    - {kind: coffee scale, doubt: 1}
    - {kind: espresso descaler / coffee descaler / espresso descaling solution / coffee descaling solution, doubt: 1, not: [keurig]}
    - espresso spoon / demitasse spoon
    - espresso distributor / coffee distributor
    - {kind: milk thermometer / frothing thermometer, not: [candy, cheese, yogurt]}
    - {kind: espresso capsule holder / nespresso holder / coffee capsule holder, doubt: 3, not: [keurig]}
    - {kind: coffee canister, doubt: 2}
    - espresso cleaning tablet / espresso machine cleaner
    - {kind: cocoa shaker / coffee stencil, doubt: 1}
- title: Afternoon Tea @ Put the Kettle On
  context: teapots, teacups, tea and treats
  departments: [kitchen, grocery]
  kinds:
    - {kind: teapot / tea pot, not: [miniature, ornament, figurine, charm, toy, camping]}
    - {kind: teacup / tea cup / cup and saucer / tea mug, not: [paper, disposable, travel, miniature, kung fu, gongfu, k cup, pod, single serve, count, brewer]}
    - {kind: tea kettle / electric kettle / teakettle / whistling kettle, doubt: 1, not: [camping, travel, foldable, formula]}
    - {kind: black tea / earl grey / english breakfast tea / darjeeling / assam tea / loose leaf tea, doubt: 1, not: [iced, bottle, k cup, pod, detox, fertility, conception, pregnancy, slimming, pu erh, bubble, boba, instant]}
    - {kind: tea infuser / tea strainer / tea ball, doubt: 1, not: [bottle, tumbler, travel]}
    - {kind: tiered stand / tiered cake stand / cake stand / tier serving stand, doubt: 2, not: [plant, wedding, pop, turntable]}
    - {kind: tea set, doubt: 1, not: [toy, play, miniature, kung fu, gongfu, matcha, travel, plastic, kids, pretend, doll]}
    - {kind: sugar bowl, doubt: 1}
    - shortbread
    - scone mix / scone
    - lemon curd
    - {kind: tea caddy / tea chest / tea storage box / tea organizer, doubt: 1}
    - tea cozy / tea cosy
    - {kind: sugar cube, doubt: 1}
    - {kind: herbal tea / chamomile tea / peppermint tea, doubt: 3, not: [detox, laxative, slimming, diet, cleanse, lactation, pregnancy, liver, kidney, cohosh, root, bark, fertility, sleep, k cup]}
    - {kind: teaspoon / tea spoon, doubt: 1, not: [measuring]}
    - {kind: dessert plate / cake plate, doubt: 2, not: [paper, disposable]}
    - {kind: cream pitcher / milk jug, doubt: 2, not: [frothing, steaming, gallon, breast]}
    - {kind: strawberry jam / strawberry preserves, doubt: 1}
    - {kind: tea biscuit / butter cookie / digestive biscuit, doubt: 1}
    - {kind: honey pot / honey dipper, doubt: 2, not: [feminine, pads, wash]}
    - {kind: tea tray / serving tray, doubt: 4, not: [disposable, cafeteria, fast food, gongfu, kung fu, chip, taco, deviled]}
    - {kind: tea sampler / tea assortment, not: [iced, k cup, savory, detox]}
- title: Green Tea Ritual @ Whisk, Steep, Breathe
  context: matcha, green tea and asian teaware
  departments: [grocery, kitchen]
  kinds:
    - {kind: matcha powder / ceremonial matcha / matcha tea, not: [protein, latte, collagen, frappe, bubble, boba, smoothie, culinary]}
    - matcha whisk / chasen / bamboo whisk
    - matcha bowl / chawan
    - matcha scoop / chashaku
    - {kind: sencha / loose green tea / green tea, doubt: 2, not: [iced, bottle, extract, candy, energy, diet, slimming, detox, capsule, cans, latte, k cup, bubble, boba, instant, pod, mask, supplement, gum, ice cream, soda]}
    - {kind: cast iron teapot / kyusu / tetsubin / japanese teapot / chinese teapot / glass teapot / clay teapot, doubt: 1}
    - gaiwan
    - japanese tea cup / chinese tea cup / japanese teacup / chinese teacup / yunomi
    - {kind: jasmine tea, doubt: 1, not: [bottle, iced, cans, k cup, bubble, boba]}
    - genmaicha
    - {kind: bamboo tea tray / gongfu tea tray / japanese tea tray / chinese tea tray, doubt: 1}
    - {kind: japanese tea canister / matcha canister / matcha tin / washi tea canister / chinese tea canister / natsume, doubt: 1}
    - {kind: temperature control kettle / variable temperature kettle / gooseneck kettle, doubt: 2, not: [camping, travel, foldable, formula, whistling]}
    - {kind: tea infuser / tea strainer, doubt: 2}
    - hojicha
    - matcha set / japanese tea set / chinese tea set
    - {kind: tea filter, doubt: 3, not: [coffee]}
    - whisk holder / matcha sifter
    - {kind: teapot warmer, doubt: 2}
    - {kind: blooming tea / flowering tea, doubt: 2}
- title: Cocktail Hour @ Shaken or Stirred
  context: cocktail tools, glasses and mixers
  departments: [kitchen, grocery]
  age: adult
  kinds:
    - {kind: cocktail shaker / martini shaker / boston shaker, not: [protein]}
    - {kind: jigger, not: [fishing, lure]}
    - muddler
    - cocktail strainer / bar strainer / hawthorne strainer
    - bar spoon
    - martini glass / coupe glass / cocktail glass
    - old fashioned glass / rocks glass / whiskey glass
    - highball glass / collins glass
    - cocktail bitters / aromatic bitters
    - cocktail mixer / margarita mix / cocktail mix / bloody mary mix / mojito mix / sour mix
    - {kind: ice cube tray / ice ball mold / ice mold / ice tray, doubt: 2, not: [baby, soup, popsicle, replacement, bath, water bottle]}
    - {kind: simple syrup / grenadine, not: [cough, pancake]}
    - cocktail pick
    - tonic water
    - {kind: cocktail mixing glass / bar mixing glass, not: [pint, beer]}
    - {kind: ice bucket, doubt: 1, not: [liner, fishing, refrigerator, replacement, cooler, maker]}
    - margarita glass
    - moscow mule mug / copper mug
    - {kind: citrus squeezer / lime squeezer / lemon squeezer, doubt: 2}
    - {kind: ginger beer, doubt: 2, not: [syrup, kit]}
    - club soda
    - cocktail cherry / maraschino cherry
    - {kind: cocktail napkin, doubt: 1, not: [baby, kids, first birthday]}
    - {kind: swizzle stick / drink stirrer, doubt: 1, not: [coffee]}
    - bartender kit / bar tool set
- title: Wine and Cheese @ Uncork the Evening
  context: wine glasses, cheese boards and charcuterie
  departments: [kitchen, grocery]
  age: adult
  kinds:
    - {kind: wine glass / wine goblet, not: [sippy, ornament]}
    - cheese board / charcuterie board / cheese platter / serving board
    - {kind: corkscrew / wine opener, not: [hair, willow, anchor, dog]}
    - cheese knife
    - wine decanter / wine carafe
    - wine aerator / wine pourer
    - {kind: wine stopper / bottle stopper / wine saver, doubt: 1, not: [flask, lab, thermos, replacement, oil]}
    - {kind: wine chiller / wine bucket, doubt: 1, not: [refrigerator, fridge, compressor, freestanding]}
    - brie / camembert
    - water cracker / entertainment cracker / flatbread cracker / crostini
    - {kind: salami / prosciutto, doubt: 1, not: [dog, seasoning, casing, stick]}
    - fig spread / fig jam
    - {kind: cheese slicer / cheese plane, doubt: 1, not: [commercial, electric, meat]}
    - cheese marker
    - {kind: champagne flute, doubt: 3, not: [wedding, bride]}
    - {kind: wine charm, not: [halloween, christmas, bracelet, necklace]}
    - {kind: appetizer plate, doubt: 1, not: [birthday, christmas, halloween]}
    - {kind: cheddar / gouda / blue cheese / goat cheese, doubt: 3, not: [cracker, chip, popcorn, shredded, dressing, puff, macaroni, sauce, pretzel, snack, slices, string, stick, dip, soup, powder, sausage, crisp]}
    - {kind: stuffed olive / kalamata olive / green olive, doubt: 1}
    - {kind: marcona almond / mixed nuts, doubt: 3}
    - cheese spreader
    - {kind: wine coaster / wine bottle coaster, doubt: 2, not: [car, blank, diy]}
    - foil cutter
    - {kind: cheese assortment / cheese sampler, doubt: 1, not: [popcorn, snack]}
- title: Smoothies and Juicing @ Blend a Brighter Morning
  context: blenders, juicers and smoothie ingredients
  departments: [kitchen, grocery]
  kinds:
    - {kind: blender / smoothie maker, not: [pastry, bottle, immersion, hand, dough, makeup, sponge, marker, pencil, spice grinder, replacement, commercial, baby, stick, beauty, toy]}
    - {kind: juicer / juice extractor, not: [commercial, replacement, sugar cane, toy]}
    - smoothie cup / smoothie tumbler / blender cup
    - {kind: reusable straw / smoothie straw / stainless steel straw / silicone straw, doubt: 1, not: [cocktail, replacement, stanley]}
    - smoothie mix
    - {kind: frozen fruit / frozen berries, not: [bar, pop, candy]}
    - {kind: chia seed, doubt: 1, not: [planting, pet]}
    - acai powder / acai puree
    - {kind: almond milk / oat milk / almondmilk, doubt: 1, not: [chocolate bar, creamer]}
    - {kind: empty juice bottle / reusable juice bottle / juicing bottle / glass juice bottle, doubt: 1}
    - {kind: flaxseed / flax seed, doubt: 1, not: [oil, cracker]}
    - {kind: coconut water, doubt: 2}
    - {kind: pineapple corer, doubt: 4}
    - {kind: protein powder, doubt: 2}
    - {kind: super greens powder / greens superfood powder / spirulina powder / wheatgrass powder, doubt: 1, not: [tea, latte]}
    - {kind: hemp seed / hemp hearts, doubt: 1, not: [oil, salt, bird]}
    - {kind: cacao powder / cacao nibs, doubt: 2}
    - {kind: almond butter, doubt: 3, not: [cup, bar, cookie]}
    - {kind: greek yogurt, doubt: 2, not: [bar, covered, dressing, dip, coated]}
    - {kind: citrus squeezer / citrus press, doubt: 2}
    - {kind: ice cube tray, doubt: 4, not: [whiskey, cocktail, sphere, ball, soup, replacement]}
    - {kind: nut milk bag, doubt: 3}

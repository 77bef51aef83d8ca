# Model-written starter scenes: meals, snacks and grocery occasions.
- title: Weekday Breakfast @ Out the Door by Eight
  context: cereal, oatmeal and quick breakfast foods
  departments: [grocery]
  kinds:
    - {kind: cereal / corn flakes, not: [baby, infant, treat, snack mix]}
    - {kind: oatmeal / porridge / instant oats / quick oats, not: [cookie, baby, colloidal, bath, lotion, soap, creme]}
    - granola / muesli
    - breakfast bar / cereal bar / granola bar
    - toaster pastry
    - {kind: bagel, not: [seasoning, chip]}
    - english muffin
    - {kind: yogurt / yoghurt, not: [frozen, covered, coated, starter, dressing, dip, melts]}
    - orange juice
    - instant coffee
    - {kind: jam / marmalade / fruit spread / grape jelly / fruit preserves, not: [bacon, onion, pepper, chili, jalapeno, tomato, garlic]}
    - breakfast biscuit
    - {kind: cream cheese, not: [frosting]}
    - ground coffee / coffee pod / k cup
    - {kind: peanut butter, not: [cup, cookie, cracker, bar, candy, pretzel, cereal]}
    - frozen waffle
    - blueberry muffin / mini muffin
    - sandwich bread / wheat bread / white bread
    - breakfast tea
    - {kind: breakfast shake / breakfast drink, not: [weight loss]}
    - breakfast sandwich / breakfast burrito
    - coffee creamer
    - {kind: grits, not: [sandpaper, sanding, tumbler]}
- title: Pancake Morning @ Stack Them High
  context: pancake and waffle mixes, syrups and griddles
  departments: [grocery, kitchen]
  kinds:
    - {kind: pancake mix / waffle mix / baking mix / flapjack mix / crepe mix, not: [brownie, cookie, cake, bread, potato, latke, korean, scallion, okonomiyaki, muffin, scone, pizza]}
    - {kind: maple syrup / pancake syrup / waffle syrup / table syrup, not: [coffee, sausage, candy]}
    - {kind: waffle maker / waffle iron, not: [cone, bowl, stroopwafel, commercial]}
    - {kind: griddle / pancake pan, not: [outdoor, propane, blackstone, grill insert, commercial, korean, bbq]}
    - batter dispenser
    - {kind: pancake turner / pancake spatula / pancake flipper / nylon turner / silicone turner, not: [fish, wok]}
    - crepe pan / crepe maker
    - {kind: syrup dispenser, not: [coffee, pump]}
    - hazelnut spread
    - pancake mold / pancake ring
    - powdered sugar / icing sugar / confectioners sugar
    - {kind: blueberry syrup / strawberry syrup, not: [coffee, cocktail, snow cone, shaved, soda, milk, boba]}
    - {kind: batter bowl / mixing bowl, not: [hair, facial, dental, mask]}
    - {kind: whisk, not: [matcha, dough, frother, broom, hair]}
    - baking powder
    - all purpose flour
    - vanilla extract
    - butter dish
    - {kind: batter ladle / pancake ladle, not: [punch]}
    - strawberry jam / fruit preserves
    - whipped cream
    - {kind: measuring cup, not: [resin, epoxy, paint, medicine, jigger, shot]}
- title: Eggs and Bacon Brunch @ Sunny Side Up
  context: egg cookers and hot breakfast foods
  departments: [kitchen, grocery]
  kinds:
    - egg cooker / egg boiler / egg steamer
    - omelette pan / omelet pan / egg pan / omelet maker
    - egg poacher
    - {kind: toaster, not: [oven, pastry, hot dog, commercial, conveyor, camping]}
    - {kind: sliced bacon / smoked bacon / thick cut bacon / turkey bacon / uncured bacon, not: [flavor, flavored, jerky, bits, dressing, sauce, seasoning]}
    - {kind: breakfast sausage / sausage patty / sausage link, not: [italian, andouille, polish, vienna]}
    - hash browns
    - egg ring
    - egg cup
    - bacon press / bacon cooker / bacon rack / bacon tray
    - hollandaise
    - english muffin
    - butter dish
    - juice glass
    - {kind: frying pan / fry pan / skillet, not: [camping, paella, wok]}
    - {kind: griddle, not: [outdoor, propane, blackstone, grill insert, commercial, korean, bbq]}
    - {kind: egg turner / egg spatula / omelet turner / slotted turner, not: [incubator, fish, wok, grill]}
    - {kind: whisk / egg beater, not: [matcha, dough, frother, broom, hair]}
    - orange juice
    - {kind: hot sauce, not: [wing, gift]}
    - {kind: coffee mug, not: [travel]}
    - splatter screen
    - pepper mill / pepper grinder
    - {kind: large eggs / brown eggs, not: [chocolate, candy, easter, plastic, fake, wooden, hatching]}
- title: Packing School Lunch @ Ready for the Bell
  context: kids lunch boxes and lunchbox snacks
  departments: [grocery, kitchen]
  age: child
  kinds:
    - {kind: lunch box / lunchbox / lunch bag / kids lunch bag, not: [electric, adult, men, women, heated, construction]}
    - {kind: bento box, not: [adult]}
    - juice box / juice pouch
    - fruit snack
    - applesauce / apple sauce
    - sandwich cutter
    - sandwich bag
    - kids water bottle
    - string cheese
    - {kind: fruit cup, not: [disposable, parfait]}
    - granola bar / cereal bar
    - cheese cracker / sandwich cracker / cheddar cracker
    - {kind: lunch ice pack / lunchbox ice pack, not: [injury, therapy, pain, knee, breast]}
    - {kind: raisins, not: [bran, bread, cookie, bagel, cereal, oatmeal]}
    - {kind: snack container / sandwich container, not: [formula, pantry, charcuterie]}
    - insulated food jar / food thermos
    - reusable snack bag / zipper snack bag / snack storage bag
    - {kind: peanut butter, not: [cup, cookie, candy, bar, pretzel]}
    - sandwich bread
    - yogurt tube / kids yogurt
    - bento pick / kids food pick / animal food pick
- title: Lunch at Your Desk @ Better Than Takeout
  context: lunch containers and quick meals for work
  departments: [kitchen, grocery, office]
  age: adult
  not: [kids, toddler]
  kinds:
    - {kind: lunch bag / lunch tote / lunch box / lunch cooler, not: [paper, kraft]}
    - salad container
    - insulated food jar / soup flask / food jar / food thermos / food flask
    - electric lunch box
    - {kind: travel utensil set / portable cutlery / travel cutlery / spork, not: [cooking, grill, bbq, backpacking]}
    - cup noodles / instant noodles / ramen / noodle cup
    - instant soup / microwave soup / soup cup / canned soup
    - tuna pouch / tuna salad / tuna packet
    - {kind: dressing container / condiment container, not: [caddy, bar, chilled, spice]}
    - bento box
    - microwave rice
    - microwave meal
    - meal prep container / lunch container
    - {kind: water bottle, not: [bike, spray, running, collapsible, filter, military, gallon, cycling]}
    - {kind: soup mug / microwave bowl, not: [cozy, holder, popcorn]}
    - sandwich container
    - {kind: snack container, not: [formula, pantry, charcuterie]}
    - {kind: lunch ice pack / lunchbox ice pack, not: [injury, therapy, pain, knee, breast]}
    - {kind: iced tea / sparkling water, not: [mix, bags, gallon, liter]}
- title: Sandwich Counter @ Piled High at Home
  context: sandwich breads, deli fillings and condiments
  departments: [grocery, kitchen]
  kinds:
    - {kind: sandwich bread / sliced bread / white bread / wheat bread / rye bread / sourdough bread, not: [mix, flour]}
    - {kind: mayonnaise / mayo / aioli / sandwich spread, not: [hair]}
    - {kind: mustard, not: [seed, oil, ground, powder, pretzel, greens, bath, sardine, dry]}
    - {kind: dill pickle / pickle spears / sandwich pickle, not: [chip, popcorn, seed, seasoning]}
    - sliced ham / deli ham
    - {kind: sliced turkey / deli turkey / turkey breast, not: [whole, bone, jerky, bacon, pepperoni, ground]}
    - cheese slices / sliced cheese / provolone / swiss cheese
    - {kind: panini press / sandwich maker / panini maker / sandwich press / panini grill, not: [commercial, ice cream]}
    - sub roll / hoagie roll
    - banana pepper / pepperoncini
    - sandwich spreader
    - pastrami
    - {kind: meat slicer / deli slicer, not: [commercial, jerky, knife]}
    - salami
    - potato chips
    - bread knife
    - deli roast beef / sliced roast beef
    - canned tuna / chunk light tuna / albacore tuna
    - {kind: peanut butter, not: [cup, cookie, candy, bar, pretzel, cracker]}
    - {kind: sandwich wrap / flour tortilla, not: [paper, reusable, beeswax, foil, chip]}
    - pickle relish / sweet relish
    - tomato slicer
    - sauerkraut
- title: After-School Snacks @ Hungry at Half Past Three
  context: snack foods for kids and families
  departments: [grocery]
  kinds:
    - animal cracker / animal cookie
    - graham cracker
    - {kind: pretzel, not: [mix, salt, kit]}
    - sandwich cracker
    - {kind: mini cookie / sandwich cookie / chocolate chip cookie, not: [mix, dough]}
    - pudding cup / pudding snack
    - fruit leather / fruit strip / fruit roll
    - veggie straws / veggie chips
    - cheese puffs / cheese balls / cheese curls
    - {kind: chocolate milk, not: [bar, candy, truffle, covered, powder, protein, bunny, chip, morsel, egg]}
    - mini muffin
    - applesauce / apple sauce
    - fruit snack
    - granola bar / cereal bar
    - cheese cracker / cheddar cracker
    - {kind: popcorn, not: [kernel, seasoning, oil, salt, chicken, shrimp, tin, unpopped]}
    - potato chips
    - juice box / juice pouch / apple juice
    - fruit cup
    - {kind: string cheese / cheese stick, not: [frozen, breaded]}
    - trail mix / snack mix
    - rice crispy treat / marshmallow treat
    - snack cake
- title: Popcorn and a Movie @ Concessions on the Couch
  context: popcorn, candy and movie snacks
  departments: [grocery, kitchen]
  kinds:
    - microwave popcorn
    - popcorn kernel / popping corn
    - {kind: popcorn maker / popcorn popper / popcorn machine, not: [commercial]}
    - popcorn seasoning / popcorn salt
    - popcorn bowl / popcorn bucket / popcorn box / popcorn tub
    - theater box candy
    - {kind: gummy bear / gummy worm / gummy candy, not: [vitamin, supplement, melatonin, hemp]}
    - {kind: licorice / liquorice, not: [root, tea, extract, dgl, supplement]}
    - caramel corn / kettle corn / caramel popcorn / cheddar popcorn / butter popcorn / sea salt popcorn
    - nacho cheese sauce / queso / cheese dip
    - tortilla chips
    - {kind: cola / root beer / soft drink, not: [syrup, concentrate, extract, gummy, candy]}
    - chocolate covered raisin / malted milk ball
    - potato chips
    - {kind: pretzel, not: [salt, kit]}
    - {kind: chocolate bar / candy bar, not: [protein, baking]}
    - sour candy / chewy candy
    - peanut butter cup
    - popcorn oil / popcorn topping
    - snack mix
    - jelly bean
    - salsa
    - cotton candy
- title: Stocking the Pantry @ Always Something for Dinner
  context: canned goods, grains and cooking staples
  departments: [grocery]
  kinds:
    - {kind: white rice / long grain rice / brown rice / basmati rice / jasmine rice, not: [flour, cake, cracker, syrup, protein]}
    - spaghetti / penne / elbow macaroni / rotini / linguine
    - canned tomato / diced tomato / chopped tomato / crushed tomato / peeled tomato
    - {kind: black beans / kidney beans / pinto beans, not: [planting, fermented, soup]}
    - all purpose flour / plain flour
    - {kind: granulated sugar / cane sugar / white sugar, not: [soda, syrup, cola, scrub]}
    - vegetable oil / canola oil
    - canned tuna / chunk light tuna / albacore tuna
    - chicken broth / chicken stock
    - {kind: tomato paste / tomato sauce, not: [sardine, mackerel]}
    - {kind: table salt / kosher salt / iodized salt / fine sea salt, not: [popcorn, chip, bath, cracker]}
    - rolled oats / old fashioned oats / quick oats
    - {kind: white vinegar / apple cider vinegar, not: [cleaning, gummy, capsule, supplement, industrial, hair]}
    - {kind: black pepper, not: [chip, jerky, cracker, cashew, turmeric, essential, capsule]}
    - {kind: olive oil, not: [tuna, sardine, anchovy, hair, skin, soap, mayonnaise]}
    - {kind: peanut butter, not: [cup, cookie, candy, bar, pretzel, cracker]}
    - pasta sauce / marinara sauce
    - {kind: raw honey / pure honey / clover honey, not: [stick, throat, drops]}
    - {kind: baking powder / baking soda, not: [toothpaste, deodorant, laundry, pool, litter]}
    - {kind: chickpeas / garbanzo beans, not: [snack, puff]}
    - {kind: lentils, not: [chip, snack]}
    - soy sauce
    - garlic powder / onion powder
    - canned corn / whole kernel corn / cut green beans
- title: Dinner in a Hurry @ Fifteen Minutes Flat
  context: boxed, canned and frozen quick dinners
  departments: [grocery]
  kinds:
    - macaroni and cheese / mac and cheese
    - frozen pizza
    - canned soup / condensed soup / noodle soup / tomato soup / vegetable soup / chowder
    - microwave rice / instant rice / rice mix / rice pilaf / fried rice
    - simmer sauce / stir fry sauce / curry sauce
    - {kind: mashed potatoes, not: [seasoning]}
    - dinner kit / meal kit / skillet meal
    - {kind: ravioli / tortellini, not: [maker, stamp, cutter]}
    - chicken nugget / chicken tenders / chicken strips
    - fish sticks / fish fingers
    - frozen vegetable
    - {kind: meatball, not: [seasoning, maker]}
    - baked beans
    - ramen / instant noodles
    - pasta sauce / marinara sauce / alfredo sauce
    - canned chili / chili with beans
    - beef stew
    - frozen dinner / frozen meal / frozen entree
    - {kind: burrito, not: [breakfast, seasoning, blanket, tortilla]}
    - pot pie
    - canned chicken
    - couscous
- title: Meatless Monday @ Plants on the Plate
  context: plant based proteins and vegetarian cooking
  departments: [grocery, kitchen]
  kinds:
    - tofu
    - tempeh
    - veggie burger / plant based burger / vegan burger / black bean burger
    - {kind: lentils, not: [chip, snack, sprouting, planting]}
    - {kind: chickpeas / garbanzo beans, not: [snack, puff, roasted]}
    - {kind: quinoa, not: [chip, chocolate, puff, crisp, flour, cookie, bar]}
    - nutritional yeast
    - seitan / vital wheat gluten
    - {kind: jackfruit, not: [dried, chip, syrup]}
    - textured vegetable protein / soy curls / meatless crumbles / meat substitute
    - vegan cheese
    - tofu press
    - vegetable broth / vegetable stock / vegetable bouillon
    - {kind: black beans / kidney beans / pinto beans, not: [pork, bacon, planting]}
    - {kind: brown rice, not: [syrup, cake, cracker, flour, protein, tea, crisp, chicken]}
    - hummus
    - falafel
    - {kind: vegetable soup / lentil soup, not: [beef, chicken, ham, bacon, sausage, turkey]}
    - vegetarian chili / vegan chili
    - farro / bulgur / couscous
    - tahini
    - {kind: dried mushroom, not: [reishi, chaga, supplement, tea, chip, turkey tail]}
- title: Gluten-Free Kitchen @ Old Favorites, No Wheat
  context: gluten free flours, breads and pasta
  departments: [grocery]
  kinds:
    - gluten free flour
    - gluten free bread
    - gluten free pasta / gluten free spaghetti / gluten free penne / chickpea pasta / brown rice pasta
    - gluten free cracker / rice cracker
    - gluten free cookie
    - gluten free oats / gluten free oatmeal
    - gluten free pretzel
    - gluten free granola
    - xanthan gum
    - {kind: tamari, not: [almond, cracker]}
    - gluten free crust
    - gluten free cereal
    - almond flour
    - tapioca starch / tapioca flour / arrowroot powder / potato starch
    - gluten free baking mix / gluten free cake mix / gluten free brownie mix
    - gluten free pancake mix
    - rice flour
    - coconut flour
    - {kind: gluten free bar, not: [soap, shampoo]}
    - gluten free bread crumbs / gluten free panko
    - gluten free tortilla / gluten free wrap
    - rice noodle
    - {kind: quinoa, not: [chip, chocolate]}
- title: Going Low Carb @ Keto Made Simple
  context: keto and low carb foods
  departments: [grocery]
  kinds:
    - keto bar / low carb bar
    - almond flour
    - coconut flour
    - {kind: monk fruit sweetener / erythritol / allulose / stevia, not: [soda, planting]}
    - pork rinds / chicharrones
    - cheese crisps / parmesan crisps
    - shirataki noodle / konjac noodle / low carb pasta
    - cauliflower rice / riced cauliflower
    - low carb tortilla / keto bread
    - mct oil
    - keto cereal / keto granola
    - keto cookie / keto brownie / sugar free cookie
    - sugar free syrup
    - {kind: beef jerky / beef stick / meat stick, not: [teriyaki, sweet, honey]}
    - {kind: coconut oil, not: [fractionated, massage, carrier, popcorn, lotion]}
    - {kind: avocado oil, not: [chip, carrier, massage, hair, skin]}
    - {kind: macadamia nuts, not: [cookie, chocolate]}
    - sugar free chocolate / keto chocolate
    - bone broth
    - {kind: ghee, not: [diya, wick, lamp]}
    - keto baking mix / keto pancake mix
    - keto shake
    - psyllium husk
- title: Smart Snacking @ Wholesome Between Meals
  context: nuts, dried fruit and wholesome snacks
  departments: [grocery]
  not: [candy, candied]
  kinds:
    - mixed nuts / nut mix
    - roasted almonds / raw almonds / whole almonds / salted almonds
    - trail mix
    - {kind: dried mango / dried apricot / dried fruit / dried fig / prunes, not: [decor, potpourri, cocktail, fruitcake]}
    - {kind: rice cake, not: [tteokbokki, topokki, korean, sliced, mochi]}
    - seaweed snack / roasted seaweed
    - roasted chickpeas
    - {kind: pumpkin seeds / pepitas, not: [planting, heirloom, oil]}
    - nut bar / fruit bar
    - apple chips / banana chips / fruit crisps / plantain chips
    - {kind: pistachios, not: [cream, paste, pudding, chocolate]}
    - kale chips
    - roasted edamame
    - medjool dates / pitted dates
    - {kind: cashews, not: [butter, milk, chocolate]}
    - {kind: walnuts, not: [oil, cookie, brownie, shell, hull, wood, syrup]}
    - {kind: sunflower seeds, not: [planting, bird, heirloom, microgreen, sprouting]}
    - protein bar / energy bar
    - granola bar
    - {kind: dried cranberry / raisins, not: [chocolate, bran, cookie, bread]}
    - veggie chips / vegetable chips
    - beef jerky / turkey jerky
    - {kind: roasted peanuts, not: [squirrel, bird]}
    - whole grain cracker / multigrain cracker
- title: Chili Cook-Off @ Bring the Heat
  context: chili beans, spices and fixings
  departments: [grocery, kitchen]
  kinds:
    - {kind: chili powder / chili seasoning / chilli powder / chile powder / chili mix, not: [kashmiri, korean, indian, gochugaru, thai, lime, crisp]}
    - kidney beans / chili beans
    - pinto beans
    - diced tomato / crushed tomato
    - ground beef / beef mince
    - cornbread mix / corn muffin mix / cornmeal
    - chipotle in adobo / chipotle pepper / ancho chile
    - diced green chiles / green chiles / green chilies
    - {kind: cumin, not: [black, oil, capsule]}
    - {kind: hot sauce / pepper sauce, not: [wing, buffalo, korean, chinese, thai, gift]}
    - slow cooker
    - shredded cheddar
    - corn chips
    - cornbread pan
    - dutch oven
    - {kind: stock pot / stockpot, not: [brewing, crawfish, tamale]}
    - {kind: cayenne, not: [capsule, supplement, planting, extract, porsche]}
    - {kind: paprika, not: [chip]}
    - {kind: tomato paste / tomato sauce, not: [sardine, mackerel, pasta, basil]}
    - {kind: black beans, not: [fermented, planting, soy, refried]}
    - {kind: ladle, not: [punch, lead, melting, sauna, bath, gravy, canning, wok]}
    - {kind: chili bowl / soup bowl, not: [ramen, miso, pho, noodle, japanese]}
    - sliced jalapeno / jalapeno pepper
    - oyster cracker / saltine
- title: Hot Cocoa Bar @ Extra Marshmallows, Please
  context: hot chocolate mixes, toppings and mugs
  departments: [grocery, kitchen]
  season: winter
  kinds:
    - hot cocoa / hot chocolate / drinking chocolate / cocoa mix
    - {kind: marshmallow, not: [cereal, bar, treat, egg, creme, root, roasting]}
    - cocoa mug / hot chocolate mug / ceramic mug / stoneware mug / christmas mug / glass mug
    - {kind: peppermint stick / candy cane / crushed peppermint, not: [ornament, decoration, lights, pathway, plastic, gum]}
    - hot chocolate bomb / cocoa bomb
    - whipped cream
    - {kind: cinnamon stick, not: [scented, incense, gum]}
    - {kind: chocolate spoon / chocolate stirrer, not: [mold]}
    - wafer roll / rolled wafer
    - hot chocolate maker / milk frother
    - chocolate syrup / chocolate sauce
    - chocolate shavings / chocolate curls
    - cocoa powder
    - {kind: sprinkles, not: [fake, clay, slime, resin, popcorn, seasoning]}
    - caramel sauce / caramel syrup
    - peppermint syrup / vanilla syrup
    - biscotti
    - gingerbread cookie / shortbread
    - {kind: hot cocoa cup / hot paper cup / insulated paper cup, not: [espresso, bathroom]}
    - {kind: airpot / thermal carafe, not: [replacement]}
- title: Lemonade Afternoons @ Tall, Cold and Sweet
  context: lemonade, iced tea and cold drink pitchers
  departments: [grocery, kitchen]
  season: summer
  kinds:
    - {kind: lemonade / limeade, not: [candy, hard, energy, workout, electrolyte, bcaa, protein, supplement]}
    - {kind: iced tea / sweet tea / ice tea, not: [long island]}
    - {kind: lemonade pitcher / iced tea pitcher / glass pitcher / beverage pitcher / juice pitcher, not: [frothing, filter, creamer, milk, measuring, blender, beer, syrup, filtration]}
    - {kind: drink dispenser / beverage dispenser, not: [hot, coffee, liquor, beer, soda, can organizer, pump]}
    - lemon squeezer / citrus juicer / citrus squeezer / lemon juicer / citrus press
    - {kind: ice cube tray / ice tray / ice mold, not: [whiskey, soup, replacement, bath, skull]}
    - iced tea maker
    - {kind: iced tea glass / highball glass / drinking glass, not: [whiskey, shot, beer, wine]}
    - {kind: drinking straw / paper straw / reusable straw, not: [replacement, cocktail, coffee, boba, filter]}
    - lemon juice
    - {kind: sparkling water / seltzer, not: [hard, energy, caffeine]}
    - simple syrup
    - mason jar mug
    - {kind: ice bucket, not: [liner, fishing, refrigerator, replacement, champagne]}
    - {kind: acrylic tumbler / plastic tumbler, not: [bathroom, toothbrush, coffee, whiskey, wine, blank]}
    - {kind: serving tray, not: [disposable, cafeteria, chip, taco, deviled, cheese, charcuterie, appetizer, sushi, bed]}
    - iced tea spoon
    - {kind: ice scoop / ice tongs, not: [cream, fishing, commercial]}
    - {kind: carafe, not: [coffee, thermal, replacement, wine, bedside, mouthwash, nightstand]}
- title: Making Overnight Oats @ Breakfast While You Sleep
  context: oats, seeds, toppings and breakfast jars
  departments: [grocery, kitchen]
  kinds:
    - rolled oats / old fashioned oats / quick oats / steel cut oats / porridge oats
    - {kind: overnight oats jar / overnight oats container / mason jar, not: [light, candle, mug, gallon, 64, solar, dispenser, spice, bathroom, decor, shot, handle]}
    - chia seed
    - {kind: almond butter / peanut butter, not: [cup, cookie, cracker, bar, pretzel, candy]}
    - {kind: raw honey / clover honey / pure honey / wildflower honey / organic honey, not: [throat, drops, stick]}
    - oat milk / almond milk / soy milk / almondmilk / oatmilk
    - {kind: greek yogurt, not: [bar, covered, coated, dressing, dip, frozen]}
    - {kind: ground cinnamon / cinnamon powder, not: [capsule, supplement]}
    - dried cranberry / dried blueberry
    - coconut flakes / shredded coconut
    - hemp hearts / hemp seed
    - sliced almonds / chopped walnuts / slivered almonds / chopped pecans / walnut halves
    - cacao nibs
    - {kind: maple syrup, not: [sausage, candy]}
    - vanilla extract
    - {kind: granola, not: [bar]}
    - {kind: raisins, not: [chocolate, bran, cookie, bread]}
    - {kind: measuring cup, not: [resin, epoxy, paint, medicine, jigger, shot]}
    - freeze dried strawberry / frozen berries
    - agave nectar / agave syrup
- title: Burger Night @ All the Fixings
  context: burger buns, condiments and patty tools
  departments: [grocery, kitchen]
  kinds:
    - hamburger bun / burger bun / brioche bun / slider bun
    - beef patty / hamburger patty / beef burger
    - {kind: burger press / patty maker / hamburger press / grill press / burger smasher, not: [panini, sandwich, electric]}
    - {kind: ketchup, not: [chip]}
    - {kind: mustard, not: [seed, oil, ground, powder, pretzel, greens, bath, sardine, dry]}
    - burger seasoning / hamburger seasoning
    - burger sauce
    - {kind: dill pickle / pickle relish / sweet relish / hamburger pickle, not: [potato, popcorn, seed]}
    - american cheese / cheese slices / sliced cheese
    - {kind: french fries, not: [cutter, holder]}
    - french fry cutter
    - patty paper
    - burger basket
    - ground beef
    - mayonnaise / mayo
    - bbq sauce / barbecue sauce
    - burger spatula / grill spatula / hamburger turner
    - {kind: grill pan / griddle, not: [pancake, crepe, korean, waffle, tortilla, vegetable, replacement, grease]}
    - onion rings
    - {kind: sliced bacon / thick cut bacon, not: [jerky, flavored]}
    - potato chips
    - meat thermometer
    - {kind: condiment bottle / condiment squeeze bottle / ketchup squeeze bottle, not: [oil, vinegar, soy, spice]}
    - veggie burger
- title: Breakfast in Bed @ No Need to Get Up
  context: bed trays and continental breakfast treats
  departments: [kitchen, grocery, home]
  kinds:
    - {kind: bed tray / breakfast tray / wood serving tray / bamboo serving tray, not: [laptop, hospital, overbed, charcuterie, cheese, appetizer, sushi, truck]}
    - croissant
    - strawberry preserves / strawberry jam / marmalade / raspberry jam / fruit preserves
    - {kind: egg cup, not: [poacher]}
    - juice glass
    - french press / cafetiere / coffee press
    - toast rack
    - cup and saucer / teacup
    - bud vase
    - {kind: honey pot / honey dipper, not: [feminine, pads, wash]}
    - orange juice
    - english breakfast tea / breakfast tea / earl grey
    - {kind: cereal bowl, not: [disposable, paper, travel]}
    - {kind: coffee mug, not: [travel]}
    - {kind: teapot, not: [miniature, ornament, figurine, kung fu, gongfu]}
    - {kind: granola / muesli, not: [bar]}
    - pancake mix / waffle mix
    - maple syrup
    - {kind: cloth napkin, not: [cocktail, wedding, christmas, halloween, bulk]}
    - butter dish
    - ground coffee
    - scone / blueberry muffin

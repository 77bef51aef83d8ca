# Model-written starter scenes: meals, snacks and grocery occasions.
- title: Weekday Breakfast @ Out the Door by Eight
  context: cereal, oatmeal and quick breakfast foods
  departments: [grocery]
  kinds:
    - {kind: cereal / corn flakes, not: [baby, infant, treat, snack mix, crumbs, dispenser, straw]}
    - {kind: oatmeal / porridge / instant oats / quick oats, not: [cookie, baby, colloidal, bath, lotion, soap, creme, shampoo, stout]}
    - {kind: granola / muesli, not: [cookie]}
    - breakfast bar / cereal bar / granola bar
    - toaster pastry
    - {kind: bagel, not: [seasoning, chip]}
    - english muffin
    - {kind: yogurt / yoghurt, doubt: 1, not: [frozen, covered, coated, starter, dressing, dip, melts, maker, raisin, pretzel, powder, culture]}
    - orange juice
    - instant coffee
    - {kind: jam / marmalade / fruit spread / grape jelly / fruit preserves, not: [bacon, onion, pepper, chili, jalapeno, tomato, garlic, fig, wine, pectin]}
    - breakfast biscuit
    - {kind: cream cheese, doubt: 1, not: [frosting, icing, cake, cookie, dip]}
    - {kind: ground coffee / coffee pod / k cup, not: [reusable, refillable, holder, empty]}
    - {kind: peanut butter, doubt: 1, not: [cup, cookie, cracker, bar, candy, pretzel, cereal, chip, filled, fudge]}
    - frozen waffle
    - {kind: blueberry muffin / mini muffin, doubt: 1, not: [mix, pan, candle, coffee, liner]}
    - {kind: sandwich bread / wheat bread / white bread, doubt: 1, not: [mix, flour, crumbs, pita, lavash]}
    - breakfast tea
    - {kind: breakfast shake / breakfast drink, not: [weight loss]}
    - breakfast sandwich / breakfast burrito
    - coffee creamer
    - {kind: grits, doubt: 1, not: [sandpaper, sanding, tumbler]}
- title: Pancake Morning @ Stack Them High
  context: pancake and waffle mixes, syrups and griddles
  departments: [grocery, kitchen]
  kinds:
    - {kind: pancake mix / waffle mix / flapjack mix / crepe mix, doubt: 1, not: [brownie, cookie, cake, bread, potato, latke, korean, scallion, okonomiyaki, muffin, scone, pizza, biscuit]}
    - {kind: maple syrup / pancake syrup / waffle syrup / table syrup, not: [coffee, sausage, candy, cookie, tap, spile, evaporator, empty, cocktail]}
    - {kind: waffle maker / waffle iron, doubt: 1, not: [cone, bowl, stroopwafel, commercial]}
    - {kind: griddle / pancake pan, doubt: 1, not: [outdoor, propane, blackstone, grill insert, commercial, korean, bbq, gas, flat top, scraper, cleaner, comal]}
    - batter dispenser
    - {kind: pancake turner / pancake spatula / pancake flipper / nylon turner / silicone turner, not: [fish, wok]}
    - {kind: crepe pan / crepe maker, doubt: 1}
    - {kind: syrup dispenser, not: [coffee, pump]}
    - {kind: hazelnut spread, doubt: 2}
    - pancake mold / pancake ring
    - {kind: powdered sugar / icing sugar / confectioners sugar, doubt: 2, not: [donut, shaker]}
    - {kind: blueberry syrup / strawberry syrup, doubt: 3, not: [coffee, cocktail, snow cone, shaved, soda, milk, boba, flavoring, drink]}
    - {kind: batter bowl / mixing bowl, doubt: 1, not: [hair, facial, dental, mask]}
    - {kind: whisk, doubt: 1, not: [matcha, dough, frother, broom, hair, cocktail, gravy]}
    - {kind: baking powder, doubt: 1}
    - {kind: all purpose flour, doubt: 1}
    - {kind: vanilla extract, doubt: 2}
    - {kind: butter dish, doubt: 5}
    - {kind: batter ladle / pancake ladle, not: [punch]}
    - {kind: strawberry jam / fruit preserves, doubt: 3}
    - {kind: whipped cream, doubt: 3}
    - {kind: measuring cup, doubt: 2, not: [resin, epoxy, paint, medicine, jigger, shot]}
- title: Eggs and Bacon Brunch @ Sunny Side Up
  context: egg cookers and hot breakfast foods
  departments: [kitchen, grocery]
  kinds:
    - egg cooker / egg boiler / egg steamer
    - omelette pan / omelet pan / egg pan / omelet maker
    - egg poacher
    - {kind: toaster, doubt: 1, not: [oven, pastry, hot dog, commercial, conveyor, camping]}
    - {kind: sliced bacon / smoked bacon / thick cut bacon / turkey bacon / uncured bacon, not: [flavor, flavored, jerky, bits, dressing, sauce, seasoning, casserole, potato, cheese, dip, soup, beans, chip, salt]}
    - {kind: breakfast sausage / sausage patty / sausage link, not: [italian, andouille, polish, vienna]}
    - hash browns
    - egg ring
    - {kind: egg cup, not: [separator, tray]}
    - bacon press / bacon cooker / bacon rack / bacon tray
    - {kind: hollandaise, doubt: 1}
    - {kind: english muffin, doubt: 1}
    - {kind: butter dish, doubt: 3}
    - {kind: juice glass / juice glasses, doubt: 2}
    - {kind: frying pan / fry pan / skillet, doubt: 2, not: [camping, paella, wok]}
    - {kind: griddle, doubt: 2, not: [outdoor, propane, blackstone, grill insert, commercial, korean, bbq, gas, flat top, scraper, cleaner, comal, crepe]}
    - {kind: egg turner / egg spatula / omelet turner / slotted turner, doubt: 1, not: [incubator, fish, wok, grill]}
    - {kind: whisk / egg beater, doubt: 2, not: [matcha, dough, frother, broom, hair]}
    - {kind: orange juice, doubt: 2}
    - {kind: hot sauce, doubt: 4, not: [wing, gift, gallon, extract]}
    - {kind: coffee mug, doubt: 4, not: [travel]}
    - {kind: splatter screen, doubt: 1}
    - {kind: pepper mill / pepper grinder, doubt: 4}
    - {kind: large eggs / brown eggs, not: [chocolate, candy, easter, plastic, fake, wooden, hatching, noodle, basket, incubator]}
- title: Packing School Lunch @ Ready for the Bell
  context: kids lunch boxes and lunchbox snacks
  departments: [grocery, kitchen]
  age: child
  kinds:
    - {kind: lunch box / lunchbox / lunch bag / kids lunch bag, doubt: 2, not: [electric, adult, men, women, heated, construction]}
    - {kind: bento box, doubt: 2, not: [adult]}
    - juice box / juice pouch
    - fruit snack
    - {kind: applesauce / apple sauce, doubt: 2, not: [jar]}
    - sandwich cutter
    - sandwich bag
    - kids water bottle
    - string cheese
    - {kind: fruit cup, not: [disposable, parfait, baby]}
    - {kind: granola bar / cereal bar, doubt: 2}
    - {kind: cheese cracker / sandwich cracker / cheddar cracker, not: [gift]}
    - {kind: lunch ice pack / lunchbox ice pack, not: [injury, therapy, pain, knee, breast]}
    - {kind: raisins, doubt: 3, not: [bran, bread, cookie, bagel, cereal, oatmeal, baking, bulk]}
    - {kind: snack container / sandwich container, doubt: 2, not: [formula, pantry, charcuterie]}
    - {kind: insulated food jar / food thermos, doubt: 2}
    - reusable snack bag / zipper snack bag / snack storage bag
    - {kind: peanut butter, doubt: 3, not: [cup, cookie, candy, bar, pretzel, powder, powdered, cereal]}
    - {kind: sandwich bread, not: [mix, flour]}
    - yogurt tube / kids yogurt
    - bento pick / kids food pick / animal food pick
- title: Lunch at Your Desk @ Better Than Takeout
  context: lunch containers and quick meals for work
  departments: [kitchen, grocery, office]
  age: adult
  not: [kids, toddler]
  kinds:
    - {kind: lunch bag / lunch tote / lunch box / lunch cooler, doubt: 2, not: [paper, kraft]}
    - {kind: salad container, not: [spinner, deli]}
    - {kind: insulated food jar / soup flask / food jar / food thermos / food flask, doubt: 2}
    - electric lunch box
    - {kind: travel utensil set / portable cutlery / travel cutlery / spork, doubt: 2, not: [cooking, grill, bbq, backpacking]}
    - {kind: cup noodles / instant noodles / ramen / noodle cup, doubt: 2, not: [cooker, spoon, seasoning, broth]}
    - {kind: instant soup / microwave soup / soup cup / canned soup, doubt: 2, not: [base, condensed, bouillon]}
    - tuna pouch / tuna salad / tuna packet
    - {kind: dressing container / condiment container, doubt: 2, not: [caddy, bar, chilled, spice]}
    - {kind: bento box, doubt: 2}
    - {kind: microwave rice, doubt: 1}
    - microwave meal
    - {kind: meal prep container / lunch container, doubt: 1}
    - {kind: water bottle, doubt: 5, not: [bike, spray, running, collapsible, filter, military, gallon, cycling]}
    - {kind: soup mug / microwave bowl, doubt: 1, not: [cozy, holder, popcorn]}
    - {kind: sandwich container, doubt: 1}
    - {kind: snack container, doubt: 4, not: [formula, pantry, charcuterie]}
    - {kind: lunch ice pack / lunchbox ice pack, not: [injury, therapy, pain, knee, breast]}
- title: Sandwich Counter @ Piled High at Home
  context: sandwich breads, deli fillings and condiments
  departments: [grocery, kitchen]
  kinds:
    - {kind: sandwich bread / sliced bread / white bread / wheat bread / rye bread / sourdough bread, not: [mix, flour, crumbs, starter, yeast]}
    - {kind: mayonnaise / mayo / aioli / sandwich spread, not: [hair]}
    - {kind: mustard, doubt: 2, not: [seed, oil, ground, powder, pretzel, greens, bath, sardine, dry]}
    - {kind: dill pickle / pickle spears / sandwich pickle, not: [chip, popcorn, seed, seasoning, mix, peanut, cashew, almond, juice, salt]}
    - sliced ham / deli ham
    - {kind: sliced turkey / deli turkey / turkey breast, doubt: 1, not: [whole, bone, jerky, bacon, pepperoni, ground]}
    - {kind: cheese slices / sliced cheese / provolone / swiss cheese, not: [board, slicer, sauce, cracker]}
    - {kind: panini press / sandwich maker / panini maker / sandwich press / panini grill, not: [commercial, ice cream]}
    - sub roll / hoagie roll
    - {kind: banana pepper / pepperoncini, doubt: 1, not: [seed, plant]}
    - sandwich spreader
    - pastrami
    - {kind: meat slicer / deli slicer, doubt: 1, not: [commercial, jerky, knife]}
    - salami
    - {kind: potato chips, doubt: 3}
    - {kind: bread knife, doubt: 2}
    - deli roast beef / sliced roast beef
    - {kind: canned tuna / chunk light tuna / albacore tuna, doubt: 2}
    - {kind: peanut butter, doubt: 3, not: [cup, cookie, candy, bar, pretzel, cracker, powder, powdered, cereal]}
    - {kind: sandwich wrap / flour tortilla, doubt: 3, not: [paper, reusable, beeswax, foil, chip]}
    - {kind: pickle relish / sweet relish, doubt: 2}
    - {kind: tomato slicer, doubt: 1}
    - {kind: sauerkraut, doubt: 2, not: [juice, crock, kit]}
- title: After-School Snacks @ Hungry at Half Past Three
  context: snack foods for kids and families
  departments: [grocery]
  kinds:
    - animal cracker / animal cookie
    - {kind: graham cracker, not: [crumbs, crust]}
    - {kind: pretzel, doubt: 1, not: [mix, salt, kit, dough, crumbs]}
    - sandwich cracker
    - {kind: mini cookie / sandwich cookie / chocolate chip cookie, not: [mix, dough, cutter, gift, protein]}
    - pudding cup / pudding snack
    - fruit leather / fruit strip / fruit roll
    - veggie straws / veggie chips
    - cheese puffs / cheese balls / cheese curls
    - {kind: chocolate milk, doubt: 1, not: [bar, candy, truffle, covered, powder, protein, bunny, chip, morsel, egg, cookie, cocoa, mix, almond, caramel, wafer, syrup]}
    - mini muffin
    - applesauce / apple sauce
    - fruit snack
    - granola bar / cereal bar
    - cheese cracker / cheddar cracker
    - {kind: popcorn, not: [kernel, seasoning, oil, salt, chicken, shrimp, tin, unpopped, jelly, glaze, popping, maker, machine, gift]}
    - {kind: potato chips, doubt: 1}
    - {kind: juice box / juice pouch / apple juice, doubt: 1, not: [cleanse, pressed, concentrate, vinegar]}
    - fruit cup
    - {kind: string cheese / cheese stick, not: [frozen, breaded]}
    - {kind: trail mix / snack mix, doubt: 1}
    - rice crispy treat / marshmallow treat
    - {kind: snack cake, doubt: 1}
- title: Popcorn and a Movie @ Concessions on the Couch
  context: popcorn, candy and movie snacks
  departments: [grocery, kitchen]
  kinds:
    - microwave popcorn
    - popcorn kernel / popping corn
    - {kind: popcorn maker / popcorn popper / popcorn machine, not: [commercial, replacement]}
    - popcorn seasoning / popcorn salt
    - popcorn bowl / popcorn bucket / popcorn box / popcorn tub
    - theater box candy
    - {kind: gummy bear / gummy worm / gummy candy, doubt: 1, not: [vitamin, supplement, melatonin, hemp, mold, cbd, fiber]}
    - {kind: licorice / liquorice, doubt: 1, not: [root, tea, extract, dgl, supplement]}
    - {kind: caramel corn / kettle corn / caramel popcorn / cheddar popcorn / butter popcorn / sea salt popcorn, not: [glaze, jelly, seasoning]}
    - {kind: nacho cheese sauce / queso / cheese dip, doubt: 4, not: [cracker, fresco, macaroni, pasta]}
    - {kind: tortilla chips, doubt: 3}
    - {kind: cola / root beer / soft drink, doubt: 2, not: [syrup, concentrate, extract, gummy, candy]}
    - {kind: chocolate covered raisin / malted milk ball, doubt: 1}
    - {kind: potato chips, doubt: 2}
    - {kind: pretzel, doubt: 1, not: [salt, kit]}
    - {kind: chocolate bar / candy bar, doubt: 1, not: [protein, baking, wrapper, mold, unsweetened, keto, granola, energy]}
    - {kind: sour candy / chewy candy, doubt: 1}
    - {kind: peanut butter cup, doubt: 1, not: [mold, protein]}
    - popcorn oil / popcorn topping
    - {kind: snack mix, doubt: 2}
    - {kind: jelly bean, doubt: 4}
    - {kind: cotton candy, doubt: 3, not: [gum, sugar floss, machine, flavor, flavored, syrup, grape, cone, jelly]}
- title: Stocking the Pantry @ Always Something for Dinner
  context: canned goods, grains and cooking staples
  departments: [grocery]
  kinds:
    - {kind: white rice / long grain rice / brown rice / basmati rice / jasmine rice, not: [flour, cake, cracker, syrup, protein]}
    - {kind: spaghetti / penne / elbow macaroni / rotini / linguine, not: [squash, seasoning]}
    - canned tomato / diced tomato / chopped tomato / crushed tomato / peeled tomato
    - {kind: black beans / kidney beans / pinto beans, not: [planting, fermented, soup, chip, dip, sauce, burger]}
    - {kind: all purpose flour / plain flour, not: [tortilla]}
    - {kind: granulated sugar / cane sugar / white sugar, doubt: 1, not: [soda, syrup, cola, scrub, packet, cube, stick]}
    - {kind: vegetable oil / canola oil, not: [tuna, sardine]}
    - canned tuna / chunk light tuna / albacore tuna
    - chicken broth / chicken stock
    - {kind: tomato paste / tomato sauce, not: [sardine, mackerel]}
    - {kind: table salt / kosher salt / iodized salt / fine sea salt, not: [popcorn, chip, bath, cracker]}
    - rolled oats / old fashioned oats / quick oats
    - {kind: white vinegar / apple cider vinegar, not: [cleaning, gummy, capsule, supplement, industrial, hair]}
    - {kind: black pepper, doubt: 1, not: [chip, jerky, cracker, cashew, turmeric, essential, capsule]}
    - {kind: olive oil, doubt: 1, not: [tuna, sardine, anchovy, hair, skin, soap, mayonnaise, chip, cracker, popcorn, dressing, dispenser]}
    - {kind: peanut butter, doubt: 1, not: [cup, cookie, candy, bar, pretzel, cracker, cereal, chip]}
    - pasta sauce / marinara sauce
    - {kind: raw honey / pure honey / clover honey, not: [stick, throat, drops, packet, straw, manuka]}
    - {kind: baking powder / baking soda, not: [toothpaste, deodorant, laundry, pool, litter]}
    - {kind: chickpeas / garbanzo beans, not: [snack, puff]}
    - {kind: lentils, not: [chip, snack]}
    - {kind: soy sauce, not: [packet, dish, dispenser]}
    - garlic powder / onion powder
    - canned corn / whole kernel corn / cut green beans
- title: Dinner in a Hurry @ Fifteen Minutes Flat
  context: boxed, canned and frozen quick dinners
  departments: [grocery]
  kinds:
    - {kind: macaroni and cheese / mac and cheese, not: [powder, seasoning]}
    - {kind: frozen pizza, not: [dough, crust mix]}
    - canned soup / condensed soup / noodle soup / tomato soup / vegetable soup / chowder
    - microwave rice / instant rice / rice mix / rice pilaf / fried rice
    - {kind: simmer sauce / stir fry sauce / curry sauce, doubt: 2}
    - {kind: mashed potatoes, doubt: 2, not: [seasoning, emergency]}
    - {kind: dinner kit / meal kit / skillet meal, doubt: 1, not: [emergency, survival]}
    - {kind: ravioli / tortellini, doubt: 1, not: [maker, stamp, cutter]}
    - {kind: chicken nugget / chicken tenders / chicken strips, doubt: 1, not: [jerky, teriyaki, dog, seasoning, breading]}
    - fish sticks / fish fingers
    - {kind: frozen vegetable, doubt: 2}
    - {kind: meatball, doubt: 2, not: [seasoning, maker, mix, scoop]}
    - {kind: baked beans, doubt: 2}
    - {kind: ramen / instant noodles, not: [seasoning, broth, cooker]}
    - {kind: pasta sauce / marinara sauce / alfredo sauce, doubt: 1}
    - canned chili / chili with beans
    - {kind: beef stew, doubt: 1, not: [seasoning]}
    - frozen dinner / frozen meal / frozen entree
    - {kind: burrito, doubt: 1, not: [breakfast, seasoning, blanket, tortilla]}
    - {kind: pot pie, doubt: 1}
    - {kind: canned chicken, doubt: 2}
    - {kind: couscous, doubt: 3}
- title: Meatless Monday @ Plants on the Plate
  context: plant based proteins and vegetarian cooking
  departments: [grocery, kitchen]
  kinds:
    - {kind: tofu, not: [litter, coagulant, mold, pork]}
    - {kind: tempeh, not: [starter]}
    - veggie burger / plant based burger / vegan burger / black bean burger
    - {kind: lentils, not: [chip, snack, sprouting, planting]}
    - {kind: chickpeas / garbanzo beans, doubt: 1, not: [snack, puff, roasted]}
    - {kind: quinoa, doubt: 1, not: [chip, chocolate, puff, crisp, flour, cookie, bar, cereal, granola, chicken, cracker]}
    - nutritional yeast
    - seitan / vital wheat gluten
    - {kind: jackfruit, doubt: 1, not: [dried, chip, syrup]}
    - textured vegetable protein / soy curls / meatless crumbles / meat substitute
    - vegan cheese
    - tofu press
    - {kind: vegetable broth / vegetable stock / vegetable bouillon, doubt: 1}
    - {kind: black beans / kidney beans / pinto beans, doubt: 2, not: [pork, bacon, planting, chip, sauce, fermented, dip]}
    - {kind: brown rice, doubt: 2, not: [syrup, cake, cracker, flour, protein, tea, crisp, chicken]}
    - {kind: hummus, doubt: 1, not: [chip, crisp, chocolate]}
    - falafel
    - {kind: vegetable soup / lentil soup, doubt: 1, not: [beef, chicken, ham, bacon, sausage, turkey]}
    - vegetarian chili / vegan chili
    - {kind: farro / bulgur / couscous, doubt: 2, not: [chicken, beef]}
    - {kind: tahini, doubt: 2}
    - {kind: dried mushroom, doubt: 3, not: [reishi, chaga, supplement, tea, chip, turkey tail, powder]}
- title: Gluten-Free Kitchen @ Old Favorites, No Wheat
  context: gluten free flours, breads and pasta
  departments: [grocery]
  kinds:
    - gluten free flour
    - gluten free bread
    - gluten free pasta / gluten free spaghetti / gluten free penne / chickpea pasta / brown rice pasta
    - gluten free cracker
    - gluten free cookie
    - gluten free oats / gluten free oatmeal
    - gluten free pretzel
    - gluten free granola
    - xanthan gum
    - {kind: tamari, doubt: 1, not: [almond, cracker]}
    - gluten free crust
    - gluten free cereal
    - almond flour
    - {kind: tapioca starch / tapioca flour / arrowroot powder / potato starch, doubt: 1}
    - gluten free baking mix / gluten free cake mix / gluten free brownie mix
    - gluten free pancake mix
    - {kind: rice flour, doubt: 1, not: [wheat]}
    - coconut flour
    - {kind: gluten free bar, doubt: 1, not: [soap, shampoo]}
    - gluten free bread crumbs / gluten free panko
    - gluten free tortilla / gluten free wrap
    - {kind: rice noodle, doubt: 2, not: [wheat, instant]}
    - {kind: quinoa, doubt: 2, not: [chip, chocolate, barley, couscous, wheat, bulgur]}
- title: Going Low Carb @ Keto Made Simple
  context: keto and low carb foods
  departments: [grocery]
  kinds:
    - keto bar / low carb bar
    - almond flour
    - coconut flour
    - {kind: monk fruit sweetener / erythritol / allulose / stevia, not: [soda, planting, cane, seed]}
    - pork rinds / chicharrones
    - cheese crisps / parmesan crisps
    - shirataki noodle / konjac noodle / low carb pasta
    - cauliflower rice / riced cauliflower
    - low carb tortilla / keto bread
    - mct oil
    - keto cereal / keto granola
    - keto cookie / keto brownie / low carb cookie
    - {kind: sugar free syrup, not: [cough]}
    - {kind: beef jerky / beef stick / meat stick, doubt: 2, not: [teriyaki, sweet, honey, maple, brown sugar, seasoning]}
    - {kind: coconut oil, doubt: 2, not: [fractionated, massage, carrier, popcorn, lotion, hair, skin, body, soap]}
    - {kind: avocado oil, doubt: 2, not: [chip, carrier, massage, hair, skin]}
    - {kind: macadamia nuts, doubt: 2, not: [cookie, chocolate, coffee, pancake, honey, brittle, caramel, glazed, shortbread, oil]}
    - {kind: sugar free chocolate / keto chocolate, doubt: 1}
    - {kind: bone broth, doubt: 2}
    - {kind: ghee, doubt: 2, not: [diya, wick, lamp]}
    - keto baking mix / keto pancake mix
    - keto shake
    - {kind: psyllium husk, doubt: 3, not: [capsule, horse, orange]}
- title: Smart Snacking @ Wholesome Between Meals
  context: nuts, dried fruit and wholesome snacks
  departments: [grocery]
  not: [candy, candied]
  kinds:
    - {kind: mixed nuts / nut mix, not: [brittle, bird, parrot, squirrel]}
    - {kind: roasted almonds / raw almonds / whole almonds / salted almonds, not: [chocolate, toffee, butter, flour]}
    - trail mix
    - {kind: dried mango / dried apricot / dried fruit / dried fig / prunes, doubt: 1, not: [decor, potpourri, cocktail, fruitcake, parrot, bird]}
    - {kind: rice cake, doubt: 1, not: [tteokbokki, topokki, korean, sliced, mochi]}
    - seaweed snack / roasted seaweed
    - roasted chickpeas
    - {kind: pumpkin seeds / pepitas, doubt: 1, not: [planting, heirloom, oil]}
    - {kind: nut bar / fruit bar, doubt: 1, not: [frozen]}
    - apple chips / banana chips / fruit crisps / plantain chips
    - {kind: pistachios, not: [cream, paste, pudding, chocolate]}
    - kale chips
    - roasted edamame
    - medjool dates / pitted dates
    - {kind: cashews, doubt: 1, not: [butter, milk, chocolate, brittle, toffee, cream, cookie]}
    - {kind: walnuts, doubt: 1, not: [oil, cookie, brownie, shell, hull, wood, syrup, chopped, baking, glazed]}
    - {kind: sunflower seeds, doubt: 1, not: [planting, bird, heirloom, microgreen, sprouting]}
    - {kind: protein bar / energy bar, doubt: 2}
    - {kind: granola bar, doubt: 1}
    - {kind: dried cranberry / raisins, doubt: 2, not: [chocolate, bran, cookie, bread]}
    - {kind: veggie chips / vegetable chips, doubt: 1}
    - {kind: beef jerky / turkey jerky, doubt: 1, not: [seasoning, cure]}
    - {kind: roasted peanuts, doubt: 1, not: [squirrel, bird]}
    - whole grain cracker / multigrain cracker
- title: Chili Cook-Off @ Bring the Heat
  context: chili beans, spices and fixings
  departments: [grocery, kitchen]
  kinds:
    - {kind: chili powder / chili seasoning / chilli powder / chile powder / chili mix, doubt: 1, not: [kashmiri, korean, indian, gochugaru, thai, lime, crisp]}
    - kidney beans / chili beans
    - {kind: pinto beans, doubt: 1, not: [refried, planting]}
    - {kind: diced tomato / crushed tomato, not: [basil, italian]}
    - {kind: ground beef / beef mince, doubt: 1}
    - {kind: cornbread mix / corn muffin mix / cornmeal, doubt: 1}
    - {kind: chipotle in adobo / chipotle pepper / ancho chile, doubt: 1}
    - {kind: diced green chiles / green chiles / green chilies, doubt: 1}
    - {kind: cumin, not: [black, oil, capsule]}
    - {kind: hot sauce / pepper sauce, doubt: 2, not: [wing, buffalo, korean, chinese, thai, gift, sweet, sriracha]}
    - {kind: slow cooker, doubt: 1, not: [liner, sauce, seasoning]}
    - shredded cheddar
    - {kind: corn chips, doubt: 2, not: [popped, kettle]}
    - {kind: cornbread pan, doubt: 1}
    - {kind: dutch oven, doubt: 1, not: [liner, mini]}
    - {kind: stock pot / stockpot, doubt: 1, not: [brewing, crawfish, tamale]}
    - {kind: cayenne, doubt: 1, not: [capsule, supplement, planting, extract, porsche]}
    - {kind: paprika, doubt: 1, not: [chip, planting]}
    - {kind: tomato paste / tomato sauce, doubt: 2, not: [sardine, mackerel, pasta, basil]}
    - {kind: black beans, doubt: 1, not: [fermented, planting, soy, refried, soup, chip, burger, sauce, dip, pasta]}
    - {kind: ladle, doubt: 1, not: [punch, lead, melting, sauna, bath, gravy, canning, wok]}
    - {kind: chili bowl / soup bowl, doubt: 3, not: [ramen, miso, pho, noodle, japanese]}
    - {kind: sliced jalapeno / jalapeno pepper, doubt: 2, not: [jelly, chip, seed, cheese, stuffed]}
    - {kind: oyster cracker / saltine, doubt: 2}
- title: Hot Cocoa Bar @ Extra Marshmallows, Please
  context: hot chocolate mixes, toppings and mugs
  departments: [grocery, kitchen]
  season: winter
  kinds:
    - {kind: hot cocoa / hot chocolate / drinking chocolate / cocoa mix, not: [candle, lip, scented]}
    - {kind: marshmallow, doubt: 2, not: [cereal, bar, treat, egg, creme, root, roasting, chocolate covered, milk chocolate, fluff, cookie, pie, fondant, shooter, chick, bunny]}
    - {kind: cocoa mug / hot chocolate mug / ceramic mug / stoneware mug / christmas mug / glass mug, doubt: 3, not: [beer, travel, espresso, shaving]}
    - {kind: peppermint stick / candy cane / crushed peppermint, doubt: 2, not: [ornament, decoration, lights, pathway, plastic, gum, wax, scented, candle, lip, fruit, sour, soap]}
    - hot chocolate bomb / cocoa bomb
    - {kind: whipped cream, doubt: 2}
    - {kind: cinnamon stick, doubt: 2, not: [scented, incense, gum]}
    - {kind: chocolate spoon / chocolate stirrer, not: [mold]}
    - {kind: wafer roll / rolled wafer, doubt: 2, not: [paper]}
    - {kind: hot chocolate maker / milk frother, doubt: 2}
    - {kind: chocolate syrup / chocolate sauce, doubt: 2, not: [disc, pod]}
    - chocolate shavings / chocolate curls
    - {kind: cocoa powder, doubt: 3}
    - {kind: sprinkles, doubt: 4, not: [fake, clay, slime, resin, popcorn, seasoning]}
    - {kind: caramel sauce / caramel syrup, doubt: 3}
    - {kind: peppermint syrup / vanilla syrup, doubt: 2}
    - {kind: biscotti, doubt: 5}
    - {kind: hot paper cup / insulated paper cup / disposable hot cup, doubt: 2, not: [espresso, bathroom]}
    - {kind: airpot / thermal carafe, doubt: 5, not: [replacement]}
- title: Lemonade Afternoons @ Tall, Cold and Sweet
  context: lemonade, iced tea and cold drink pitchers
  departments: [grocery, kitchen]
  season: summer
  kinds:
    - {kind: lemonade / limeade, doubt: 1, not: [candy, hard, energy, workout, electrolyte, bcaa, protein, supplement, candle, scented, lip, gum, gummy, cake, cookie, vodka, cleanse]}
    - {kind: iced tea / sweet tea / ice tea, not: [long island]}
    - {kind: lemonade pitcher / iced tea pitcher / glass pitcher / beverage pitcher / juice pitcher, not: [frothing, filter, creamer, milk, measuring, blender, beer, syrup, filtration]}
    - {kind: drink dispenser / beverage dispenser, not: [hot, coffee, liquor, beer, soda, can organizer, pump, insulated, commercial, refrigerated, slush]}
    - {kind: lemon squeezer / citrus juicer / citrus squeezer / lemon juicer / citrus press, not: [commercial]}
    - {kind: ice cube tray / ice tray / ice mold, doubt: 2, not: [whiskey, soup, replacement, bath, skull]}
    - iced tea maker
    - {kind: iced tea glass / highball glass / drinking glass / iced tea glasses / highball glasses / drinking glasses, doubt: 1, not: [whiskey, shot, beer, wine]}
    - {kind: drinking straw / paper straw / reusable straw, doubt: 2, not: [replacement, cocktail, coffee, boba, filter]}
    - {kind: lemon juice, doubt: 2, not: [cleanse, kale, ginger, vegetable, celery, tuna, sardine]}
    - {kind: sparkling water / seltzer, doubt: 4, not: [hard, energy, caffeine]}
    - {kind: simple syrup, doubt: 3}
    - mason jar mug
    - {kind: ice bucket, doubt: 3, not: [liner, fishing, refrigerator, replacement, champagne, wine, hotel]}
    - {kind: acrylic tumbler / plastic tumbler, doubt: 2, not: [bathroom, toothbrush, coffee, whiskey, wine, blank]}
    - {kind: serving tray, doubt: 5, not: [disposable, cafeteria, chip, taco, deviled, cheese, charcuterie, appetizer, sushi, bed]}
    - iced tea spoon
    - {kind: ice scoop / ice tongs, doubt: 2, not: [cream, fishing, commercial]}
    - {kind: carafe, doubt: 4, not: [coffee, thermal, replacement, wine, bedside, mouthwash, nightstand, insulated, espresso, sake]}
- title: Making Overnight Oats @ Breakfast While You Sleep
  context: oats, seeds, toppings and breakfast jars
  departments: [grocery, kitchen]
  kinds:
    - rolled oats / old fashioned oats / quick oats / steel cut oats / porridge oats
    - {kind: overnight oats jar / overnight oats container / mason jar, doubt: 3, not: [light, candle, mug, gallon, 64, solar, dispenser, spice, bathroom, decor, shot, handle]}
    - {kind: chia seed, not: [oil, bar, drink, planting]}
    - {kind: almond butter / peanut butter, doubt: 2, not: [cup, cookie, cracker, bar, pretzel, candy, cereal, sandwich, filled]}
    - {kind: raw honey / clover honey / pure honey / wildflower honey / organic honey, doubt: 1, not: [throat, drops, stick, packet, straw, comb]}
    - {kind: oat milk / almond milk / soy milk / almondmilk / oatmilk, doubt: 1, not: [chocolate bar, creamer, soap, lotion, maker]}
    - {kind: greek yogurt, doubt: 1, not: [bar, covered, coated, dressing, dip, frozen]}
    - {kind: ground cinnamon / cinnamon powder, not: [capsule, supplement]}
    - {kind: dried cranberry / dried blueberry, doubt: 1}
    - {kind: coconut flakes / shredded coconut, doubt: 1, not: [food service, cookie]}
    - {kind: hemp hearts / hemp seed, not: [oil, bird, bait]}
    - sliced almonds / chopped walnuts / slivered almonds / chopped pecans / walnut halves
    - cacao nibs
    - {kind: maple syrup, doubt: 1, not: [sausage, candy, cookie, cocktail, coffee, empty]}
    - {kind: vanilla extract, doubt: 1}
    - {kind: granola, doubt: 3, not: [bar]}
    - {kind: raisins, doubt: 1, not: [chocolate, bran, cookie, bread]}
    - {kind: measuring cup, doubt: 4, not: [resin, epoxy, paint, medicine, jigger, shot]}
    - {kind: freeze dried strawberry / frozen berries, doubt: 1}
    - {kind: agave nectar / agave syrup, doubt: 1}
- title: Burger Night @ All the Fixings
  context: burger buns, condiments and patty tools
  departments: [grocery, kitchen]
  kinds:
    - hamburger bun / burger bun / brioche bun / slider bun
    - beef patty / hamburger patty / beef burger
    - {kind: burger press / patty maker / hamburger press / grill press / burger smasher, not: [panini, sandwich, electric]}
    - {kind: ketchup, not: [chip, banana, dispenser]}
    - {kind: mustard, doubt: 1, not: [seed, oil, ground, powder, pretzel, greens, bath, sardine, dry]}
    - burger seasoning / hamburger seasoning
    - burger sauce
    - {kind: dill pickle / pickle relish / sweet relish / hamburger pickle, doubt: 1, not: [potato, popcorn, seed]}
    - {kind: american cheese / cheese slices / sliced cheese, doubt: 1, not: [cracker, macaroni, slicer]}
    - {kind: french fries, doubt: 1, not: [cutter, holder]}
    - {kind: french fry cutter, doubt: 2, not: [commercial]}
    - patty paper
    - burger basket
    - {kind: ground beef, doubt: 2}
    - {kind: mayonnaise / mayo, doubt: 1, not: [hair]}
    - {kind: bbq sauce / barbecue sauce, doubt: 2, not: [slow cooker, wing, korean, chinese, marinade]}
    - {kind: burger spatula / grill spatula / hamburger turner, doubt: 1}
    - {kind: grill pan / griddle, doubt: 3, not: [pancake, crepe, korean, waffle, tortilla, vegetable, replacement, grease, gas, commercial, cleaner, scraper, comal]}
    - {kind: onion rings, doubt: 2, not: [snack, flavored, holder]}
    - {kind: sliced bacon / thick cut bacon, doubt: 2, not: [jerky, flavored]}
    - {kind: potato chips, doubt: 4}
    - {kind: meat thermometer, doubt: 2, not: [candy, smoker]}
    - {kind: condiment bottle / condiment squeeze bottle / ketchup squeeze bottle, doubt: 2, not: [oil, vinegar, soy, spice]}
    - veggie burger
    - {kind: cheese melting dome / burger cover / basting cover, doubt: 1}
- title: Breakfast in Bed @ No Need to Get Up
  context: bed trays and continental breakfast treats
  departments: [kitchen, grocery, home]
  kinds:
    - {kind: bed tray / breakfast tray / wood serving tray / bamboo serving tray, doubt: 1, not: [laptop, hospital, overbed, charcuterie, cheese, appetizer, sushi, truck]}
    - {kind: croissant, not: [cutter, mold]}
    - strawberry preserves / strawberry jam / marmalade / raspberry jam / fruit preserves
    - {kind: egg cup, not: [poacher]}
    - {kind: juice glass / juice glasses, doubt: 1}
    - {kind: french press / cafetiere / coffee press, doubt: 1}
    - toast rack
    - {kind: cup and saucer / teacup, doubt: 1, not: [miniature, favor, planter, disposable, paper]}
    - {kind: bud vase, doubt: 2}
    - {kind: honey pot / honey dipper, doubt: 2, not: [feminine, pads, wash]}
    - orange juice
    - english breakfast tea / breakfast tea / earl grey
    - {kind: cereal bowl, doubt: 2, not: [disposable, paper, travel]}
    - {kind: coffee mug, doubt: 2, not: [travel]}
    - {kind: teapot, doubt: 2, not: [miniature, ornament, figurine, kung fu, gongfu, stovetop, whistling]}
    - {kind: granola / muesli, doubt: 2, not: [bar]}
    - {kind: pancake mix / waffle mix, doubt: 1, not: [potato, korean, scallion]}
    - {kind: maple syrup, doubt: 1, not: [cookie, candy, cocktail, coffee]}
    - {kind: cloth napkin, doubt: 3, not: [cocktail, wedding, christmas, halloween, bulk]}
    - {kind: butter dish, doubt: 4}
    - {kind: ground coffee, doubt: 2}
    - {kind: scone / blueberry muffin, doubt: 1, not: [pan, candle, coffee, cutter]}

# Model-written starter scenes: meals, snacks and grocery occasions.
- title: Weekday Breakfast @ Out the Door by Eight
  context: cereal, oatmeal and quick breakfast foods
  departments: [grocery]
  kinds:
    - {kind: cereal, not: [baby, infant]}
    - instant oatmeal / porridge
    - granola / muesli
    - breakfast bar / cereal bar
    - toaster pastry
    - bagel
    - english muffin
    - {kind: yogurt / yoghurt, not: [frozen, covered, coated]}
    - orange juice
    - instant coffee
    - {kind: jam / marmalade, not: [bacon, onion, pepper]}
    - breakfast biscuit
    - cream cheese
- title: Pancake Morning @ Stack Them High
  context: pancake and waffle mixes, syrups and griddles
  departments: [grocery, kitchen]
  kinds:
    - pancake mix / waffle mix
    - maple syrup / pancake syrup
    - waffle maker / waffle iron
    - {kind: griddle / pancake pan, not: [outdoor, propane]}
    - batter dispenser
    - pancake turner / pancake spatula
    - crepe pan / crepe maker
    - syrup dispenser
    - hazelnut spread
    - pancake mold
    - powdered sugar / icing sugar
    - blueberry syrup / strawberry syrup
    - batter bowl
- title: Eggs and Bacon Brunch @ Sunny Side Up
  context: egg cookers and hot breakfast foods
  departments: [kitchen, grocery]
  kinds:
    - egg cooker / egg boiler
    - omelette pan / omelet pan / egg pan
    - egg poacher
    - {kind: toaster, not: [oven, pastry]}
    - {kind: sliced bacon / smoked bacon, not: [flavor, flavored, jerky]}
    - breakfast sausage
    - hash browns
    - egg ring
    - egg cup
    - bacon press / bacon cooker
    - hollandaise
    - english muffin
    - butter dish
    - juice glass
- title: Packing School Lunch @ Ready for the Bell
  context: kids lunch boxes and lunchbox snacks
  departments: [grocery, kitchen]
  age: child
  kinds:
    - {kind: kids lunch box / kids lunch bag}
    - {kind: bento box, not: [adult]}
    - juice box / juice pouch
    - fruit snack
    - applesauce
    - sandwich cutter
    - sandwich bag
    - kids water bottle
    - string cheese
    - fruit cup
    - granola bar
    - cheese cracker
    - lunch ice pack
    - raisins
- title: Lunch at Your Desk @ Better Than Takeout
  context: lunch containers and quick meals for work
  departments: [kitchen, grocery]
  age: adult
  not: [kids, toddler]
  kinds:
    - lunch bag / lunch tote
    - salad container
    - insulated food jar / soup flask
    - electric lunch box
    - travel utensil set / portable cutlery
    - cup noodles / instant noodles
    - instant soup / microwave soup
    - tuna pouch / tuna salad
    - dressing container
    - bento box
    - microwave rice
    - microwave meal
- title: Sandwich Counter @ Piled High at Home
  context: sandwich breads, deli fillings and condiments
  departments: [grocery, kitchen]
  kinds:
    - sandwich bread / sliced bread
    - mayonnaise / mayo
    - {kind: mustard, not: [seed, oil, ground, powder, pretzel]}
    - dill pickle
    - sliced ham / deli ham
    - sliced turkey / deli turkey
    - cheese slices
    - panini press / sandwich maker
    - sub roll / hoagie roll
    - banana pepper / pepperoncini
    - sandwich spreader
    - pastrami
    - meat slicer
- title: After-School Snacks @ Hungry at Half Past Three
  context: snack foods for kids and families
  departments: [grocery]
  kinds:
    - animal cracker
    - graham cracker
    - pretzel
    - sandwich cracker
    - mini cookie / sandwich cookie
    - pudding cup
    - fruit leather / fruit strip
    - veggie straws / veggie chips
    - cheese puffs
    - chocolate milk
    - mini muffin
    - applesauce
    - fruit snack
- title: Popcorn and a Movie @ Concessions on the Couch
  context: popcorn, candy and movie snacks
  departments: [grocery, kitchen]
  kinds:
    - microwave popcorn
    - popcorn kernel
    - popcorn maker / popcorn popper
    - popcorn seasoning
    - popcorn bowl / popcorn bucket
    - theater box candy
    - gummy bear / gummy worm
    - {kind: licorice / liquorice, not: [root, tea]}
    - caramel corn / kettle corn
    - nacho cheese sauce
    - tortilla chips
    - cola / root beer
    - chocolate covered raisin / malted milk ball
- title: Stocking the Pantry @ Always Something for Dinner
  context: canned goods, grains and cooking staples
  departments: [grocery]
  kinds:
    - white rice / long grain rice
    - spaghetti / penne
    - canned tomato / diced tomato / chopped tomato
    - black beans / kidney beans
    - all purpose flour / plain flour
    - granulated sugar
    - vegetable oil / canola oil
    - canned tuna / chunk light tuna
    - chicken broth / chicken stock
    - tomato paste
    - table salt / kosher salt
    - rolled oats
    - white vinegar / apple cider vinegar
    - ground black pepper
- title: Dinner in a Hurry @ Fifteen Minutes Flat
  context: boxed, canned and frozen quick dinners
  departments: [grocery]
  kinds:
    - macaroni and cheese / mac and cheese
    - frozen pizza
    - canned soup / condensed soup
    - microwave rice / instant rice
    - simmer sauce
    - instant mashed potatoes
    - dinner kit / meal kit
    - ravioli / tortellini
    - chicken nugget
    - fish sticks / fish fingers
    - frozen vegetable
    - meatball
    - baked beans
- title: Meatless Monday @ Plants on the Plate
  context: plant based proteins and vegetarian cooking
  departments: [grocery, kitchen]
  kinds:
    - tofu
    - tempeh
    - veggie burger / plant based burger
    - {kind: lentils, not: [chip, snack]}
    - {kind: chickpeas / garbanzo beans, not: [snack, puff, roasted]}
    - {kind: quinoa, not: [chip, chocolate, puff]}
    - nutritional yeast
    - seitan / vital wheat gluten
    - young jackfruit
    - textured vegetable protein / soy curls
    - vegan cheese
    - tofu press
    - vegetable broth
- title: Gluten-Free Kitchen @ Old Favorites, No Wheat
  context: gluten free flours, breads and pasta
  departments: [grocery]
  kinds:
    - gluten free flour
    - gluten free bread
    - gluten free pasta
    - gluten free cracker
    - gluten free cookie
    - gluten free oats
    - gluten free pretzel
    - gluten free granola
    - xanthan gum
    - gluten free tamari
    - gluten free crust
    - gluten free cereal
    - almond flour
    - tapioca starch
- title: Going Low Carb @ Keto Made Simple
  context: keto and low carb foods
  departments: [grocery]
  kinds:
    - keto bar
    - almond flour
    - coconut flour
    - monk fruit sweetener / erythritol / allulose
    - pork rinds
    - cheese crisps
    - shirataki noodle / konjac noodle
    - cauliflower rice / riced cauliflower
    - low carb tortilla / keto bread
    - mct oil
    - keto cereal / keto granola
    - keto cookie
    - sugar free syrup
- title: Smart Snacking @ Wholesome Between Meals
  context: nuts, dried fruit and wholesome snacks
  departments: [grocery]
  not: [candy, candied]
  kinds:
    - mixed nuts
    - roasted almonds / raw almonds
    - trail mix
    - dried mango / dried apricot
    - rice cake
    - seaweed snack
    - roasted chickpeas
    - pumpkin seeds
    - nut bar / fruit bar
    - apple chips
    - {kind: pistachios, not: [cream, paste, pudding, chocolate]}
    - kale chips
    - roasted edamame
    - medjool dates
- title: Chili Cook-Off @ Bring the Heat
  context: chili beans, spices and fixings
  departments: [grocery, kitchen]
  kinds:
    - chili powder / chili seasoning
    - kidney beans / chili beans
    - pinto beans
    - diced tomato / crushed tomato
    - ground beef / beef mince
    - cornbread mix
    - chipotle in adobo
    - diced green chiles
    - cumin
    - hot sauce
    - slow cooker
    - shredded cheddar
    - corn chips
    - cornbread pan
- title: Hot Cocoa Bar @ Extra Marshmallows, Please
  context: hot chocolate mixes, toppings and mugs
  departments: [grocery, kitchen]
  season: winter
  kinds:
    - hot cocoa / hot chocolate / drinking chocolate
    - mini marshmallow
    - cocoa mug / hot chocolate mug
    - peppermint stick / candy cane
    - hot chocolate bomb / cocoa bomb
    - whipped cream
    - cinnamon stick
    - chocolate spoon / chocolate stirrer
    - wafer roll / rolled wafer
    - hot chocolate maker / milk frother
    - chocolate syrup
    - chocolate shavings / chocolate curls
- title: Lemonade Afternoons @ Tall, Cold and Sweet
  context: lemonade, iced tea and cold drink pitchers
  departments: [grocery, kitchen]
  season: summer
  kinds:
    - {kind: lemonade, not: [candy, hard, energy]}
    - iced tea
    - {kind: pitcher, not: [frothing, filter, creamer, milk, measuring]}
    - drink dispenser / beverage dispenser
    - lemon squeezer / citrus juicer
    - ice cube tray
    - iced tea maker
    - iced tea glass / highball glass
    - drinking straw / paper straw
    - lemon juice
    - sparkling water
    - simple syrup
    - mason jar mug
- title: Making Overnight Oats @ Breakfast While You Sleep
  context: oats, seeds, toppings and breakfast jars
  departments: [grocery, kitchen]
  kinds:
    - rolled oats / old fashioned oats
    - overnight oats jar / overnight oats container
    - chia seed
    - {kind: almond butter / peanut butter, not: [cup, cookie, cracker, bar, pretzel, candy]}
    - raw honey / clover honey
    - oat milk / almond milk
    - greek yogurt
    - ground cinnamon
    - dried cranberry / dried blueberry
    - coconut flakes / shredded coconut
    - hemp hearts
    - sliced almonds / chopped walnuts
    - cacao nibs
- title: Burger Night @ All the Fixings
  context: burger buns, condiments and patty tools
  departments: [grocery, kitchen]
  kinds:
    - hamburger bun / burger bun
    - beef patty / hamburger patty
    - burger press / patty maker
    - ketchup
    - yellow mustard
    - burger seasoning
    - burger sauce
    - dill pickle / pickle relish
    - american cheese / cheese slices
    - {kind: french fries, not: [cutter, holder]}
    - french fry cutter
    - patty paper
    - burger basket
    - ground beef
- title: Breakfast in Bed @ No Need to Get Up
  context: bed trays and continental breakfast treats
  departments: [kitchen, grocery, home]
  kinds:
    - bed tray / breakfast tray
    - croissant
    - strawberry preserves / strawberry jam
    - egg cup
    - juice glass
    - french press / cafetiere
    - toast rack
    - cup and saucer
    - bud vase
    - honey pot / honey dipper
    - orange juice
    - english breakfast tea
    - cereal bowl

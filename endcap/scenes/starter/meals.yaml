# Model-written starter scenes: meals, snacks and grocery occasions.
- title: Weekday Breakfast @ Out the Door by Eight
  context: cereal, oatmeal and quick breakfast foods
  departments: [grocery]
  kinds:
    - {kind: cereal / corn flakes, not: [baby, infant]}
    - {kind: oatmeal / porridge / instant oats / quick oats, not: [cookie, baby]}
    - granola / muesli
    - breakfast bar / cereal bar / granola bar
    - toaster pastry
    - {kind: bagel, not: [seasoning, chip]}
    - english muffin
    - {kind: yogurt / yoghurt, not: [frozen, covered, coated]}
    - orange juice
    - instant coffee
    - {kind: jam / marmalade / fruit spread / grape jelly / fruit preserves, not: [bacon, onion, pepper]}
    - breakfast biscuit
    - {kind: cream cheese, not: [frosting]}
    - ground coffee / coffee pod / k cup
    - {kind: peanut butter, not: [cup, cookie, cracker, bar, candy, pretzel, cereal]}
    - frozen waffle
    - blueberry muffin / mini muffin
    - sandwich bread / wheat bread / white bread
    - breakfast tea
    - breakfast shake / breakfast drink
    - breakfast sandwich / breakfast burrito
    - coffee creamer
    - grits
- title: Pancake Morning @ Stack Them High
  context: pancake and waffle mixes, syrups and griddles
  departments: [grocery, kitchen]
  kinds:
    - {kind: pancake mix / waffle mix / baking mix / flapjack mix / crepe mix, not: [brownie, cookie, cake, bread]}
    - maple syrup / pancake syrup / waffle syrup / table syrup
    - waffle maker / waffle iron
    - {kind: griddle / pancake pan, not: [outdoor, propane]}
    - batter dispenser
    - pancake turner / pancake spatula / turner
    - crepe pan / crepe maker
    - syrup dispenser
    - hazelnut spread
    - pancake mold / pancake ring
    - powdered sugar / icing sugar / confectioners sugar
    - blueberry syrup / strawberry syrup
    - batter bowl / mixing bowl
    - {kind: whisk, not: [matcha, dough]}
    - baking powder
    - all purpose flour
    - vanilla extract
    - butter dish
    - {kind: ladle, not: [punch]}
    - strawberry jam / fruit preserves
    - whipped cream
    - measuring cup
- title: Eggs and Bacon Brunch @ Sunny Side Up
  context: egg cookers and hot breakfast foods
  departments: [kitchen, grocery]
  kinds:
    - egg cooker / egg boiler / egg steamer
    - omelette pan / omelet pan / egg pan / omelet maker
    - egg poacher
    - {kind: toaster, not: [oven, pastry]}
    - {kind: sliced bacon / smoked bacon / thick cut bacon / turkey bacon / uncured bacon, not: [flavor, flavored, jerky]}
    - breakfast sausage / sausage patty / sausage link
    - hash browns
    - egg ring
    - egg cup
    - bacon press / bacon cooker / bacon rack / bacon tray
    - hollandaise
    - english muffin
    - butter dish
    - juice glass
    - frying pan / fry pan / skillet
    - {kind: griddle, not: [outdoor, propane]}
    - turner / egg spatula
    - {kind: whisk / egg beater, not: [matcha, dough]}
    - orange juice
    - hot sauce
    - {kind: coffee mug, not: [travel]}
    - splatter screen
    - pepper mill / pepper grinder
    - {kind: large eggs / brown eggs, not: [chocolate, candy, easter]}
- title: Packing School Lunch @ Ready for the Bell
  context: kids lunch boxes and lunchbox snacks
  departments: [grocery, kitchen]
  age: child
  kinds:
    - {kind: lunch box / lunchbox / lunch bag / kids lunch bag, not: [electric, adult, men, women]}
    - {kind: bento box, not: [adult]}
    - juice box / juice pouch
    - fruit snack
    - applesauce / apple sauce
    - sandwich cutter
    - sandwich bag
    - kids water bottle
    - string cheese
    - fruit cup
    - granola bar / cereal bar
    - cheese cracker / sandwich cracker / cheddar cracker
    - {kind: ice pack, not: [injury, therapy]}
    - {kind: raisins, not: [bran, bread, cookie, bagel, cereal, oatmeal]}
    - snack container / sandwich container
    - insulated food jar / food thermos
    - snack bag
    - {kind: peanut butter, not: [cup, cookie, candy, bar, pretzel]}
    - sandwich bread
    - yogurt tube / kids yogurt
    - food pick
- title: Lunch at Your Desk @ Better Than Takeout
  context: lunch containers and quick meals for work
  departments: [kitchen, grocery, office]
  age: adult
  not: [kids, toddler]
  kinds:
    - lunch bag / lunch tote / lunch box / lunch cooler
    - salad container
    - insulated food jar / soup flask / food jar / food thermos / food flask
    - electric lunch box
    - travel utensil set / portable cutlery / travel cutlery / spork
    - cup noodles / instant noodles / ramen / noodle cup
    - instant soup / microwave soup / soup cup / canned soup
    - tuna pouch / tuna salad / tuna packet
    - dressing container / condiment container
    - bento box
    - microwave rice
    - microwave meal
    - meal prep container / lunch container
    - {kind: water bottle, not: [bike]}
    - soup mug / microwave bowl
    - sandwich container
    - snack container
    - {kind: ice pack, not: [injury, therapy]}
    - protein bar
    - iced tea / sparkling water
- title: Sandwich Counter @ Piled High at Home
  context: sandwich breads, deli fillings and condiments
  departments: [grocery, kitchen]
  kinds:
    - {kind: sandwich bread / sliced bread / white bread / wheat bread / rye bread / sourdough bread, not: [mix, flour]}
    - mayonnaise / mayo / aioli / sandwich spread
    - {kind: mustard, not: [seed, oil, ground, powder, pretzel]}
    - {kind: dill pickle / pickle spears / sandwich pickle, not: [chip, popcorn, seed, seasoning]}
    - sliced ham / deli ham
    - sliced turkey / deli turkey / turkey breast
    - cheese slices / sliced cheese / provolone / swiss cheese
    - panini press / sandwich maker / panini maker / sandwich press / panini grill
    - sub roll / hoagie roll
    - banana pepper / pepperoncini
    - sandwich spreader
    - pastrami
    - meat slicer / deli slicer
    - salami
    - potato chips
    - bread knife
    - deli roast beef / sliced roast beef
    - canned tuna / chunk light tuna / albacore tuna
    - {kind: peanut butter, not: [cup, cookie, candy, bar, pretzel, cracker]}
    - sandwich wrap / flour tortilla
    - pickle relish / sweet relish
    - tomato slicer
    - sauerkraut
- title: After-School Snacks @ Hungry at Half Past Three
  context: snack foods for kids and families
  departments: [grocery]
  kinds:
    - animal cracker / animal cookie
    - graham cracker
    - pretzel
    - sandwich cracker
    - {kind: mini cookie / sandwich cookie / chocolate chip cookie, not: [mix, dough]}
    - pudding cup / pudding snack
    - fruit leather / fruit strip / fruit roll
    - veggie straws / veggie chips
    - cheese puffs / cheese balls / cheese curls
    - {kind: chocolate milk, not: [bar, candy, truffle, covered]}
    - mini muffin
    - applesauce / apple sauce
    - fruit snack
    - granola bar / cereal bar
    - cheese cracker / cheddar cracker
    - {kind: popcorn, not: [kernel, seasoning, oil, salt]}
    - potato chips
    - juice box / juice pouch / apple juice
    - fruit cup
    - string cheese / cheese stick
    - trail mix / snack mix
    - rice crispy treat / marshmallow treat
    - snack cake
- title: Popcorn and a Movie @ Concessions on the Couch
  context: popcorn, candy and movie snacks
  departments: [grocery, kitchen]
  kinds:
    - microwave popcorn
    - popcorn kernel / popping corn
    - popcorn maker / popcorn popper / popcorn machine
    - popcorn seasoning / popcorn salt
    - popcorn bowl / popcorn bucket / popcorn box / popcorn tub
    - theater box candy
    - gummy bear / gummy worm / gummy candy
    - {kind: licorice / liquorice, not: [root, tea]}
    - caramel corn / kettle corn / caramel popcorn / cheddar popcorn / butter popcorn / sea salt popcorn
    - nacho cheese sauce / queso / cheese dip
    - tortilla chips
    - cola / root beer / soft drink
    - chocolate covered raisin / malted milk ball
    - potato chips
    - pretzel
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
    - white rice / long grain rice / brown rice / basmati rice / jasmine rice
    - spaghetti / penne / elbow macaroni / rotini / linguine
    - canned tomato / diced tomato / chopped tomato / crushed tomato / peeled tomato
    - black beans / kidney beans / pinto beans
    - all purpose flour / plain flour
    - granulated sugar / cane sugar / white sugar
    - vegetable oil / canola oil
    - canned tuna / chunk light tuna / albacore tuna
    - chicken broth / chicken stock
    - tomato paste / tomato sauce
    - table salt / kosher salt / iodized salt / fine sea salt
    - rolled oats / old fashioned oats / quick oats
    - white vinegar / apple cider vinegar
    - {kind: black pepper, not: [chip, jerky, cracker, cashew]}
    - {kind: olive oil, not: [tuna, sardine, anchovy]}
    - {kind: peanut butter, not: [cup, cookie, candy, bar, pretzel, cracker]}
    - pasta sauce / marinara sauce
    - raw honey / pure honey / clover honey
    - baking powder / baking soda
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
    - mashed potatoes
    - dinner kit / meal kit / skillet meal
    - ravioli / tortellini
    - chicken nugget / chicken tenders / chicken strips
    - fish sticks / fish fingers
    - frozen vegetable
    - meatball
    - baked beans
    - ramen / instant noodles
    - pasta sauce / marinara sauce / alfredo sauce
    - canned chili / chili with beans
    - beef stew
    - frozen dinner / frozen meal / frozen entree
    - burrito
    - pot pie
    - canned chicken
    - stuffing mix
    - couscous
- title: Meatless Monday @ Plants on the Plate
  context: plant based proteins and vegetarian cooking
  departments: [grocery, kitchen]
  kinds:
    - tofu
    - tempeh
    - veggie burger / plant based burger / vegan burger / black bean burger
    - {kind: lentils, not: [chip, snack]}
    - {kind: chickpeas / garbanzo beans, not: [snack, puff, roasted]}
    - {kind: quinoa, not: [chip, chocolate, puff]}
    - nutritional yeast
    - seitan / vital wheat gluten
    - {kind: jackfruit, not: [dried, chip, syrup]}
    - textured vegetable protein / soy curls / meatless crumbles / meat substitute
    - vegan cheese
    - tofu press
    - vegetable broth / vegetable stock / vegetable bouillon
    - black beans / kidney beans / pinto beans
    - {kind: brown rice, not: [syrup, cake, cracker]}
    - hummus
    - falafel
    - vegetable soup / lentil soup
    - vegetarian chili / vegan chili
    - farro / bulgur / couscous
    - tahini
    - spiralizer
    - dried mushroom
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
    - gluten free bar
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
    - {kind: monk fruit sweetener / erythritol / allulose / stevia, not: [soda]}
    - pork rinds / chicharrones
    - cheese crisps / parmesan crisps
    - shirataki noodle / konjac noodle / low carb pasta
    - cauliflower rice / riced cauliflower
    - low carb tortilla / keto bread
    - mct oil
    - keto cereal / keto granola
    - keto cookie / keto brownie / sugar free cookie
    - sugar free syrup
    - beef jerky / beef stick / meat stick
    - coconut oil
    - {kind: avocado oil, not: [chip]}
    - {kind: macadamia nuts, not: [cookie, chocolate]}
    - sugar free chocolate / keto chocolate
    - bone broth
    - ghee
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
    - dried mango / dried apricot / dried fruit / dried fig / prunes
    - rice cake
    - seaweed snack / roasted seaweed
    - roasted chickpeas
    - pumpkin seeds / pepitas
    - nut bar / fruit bar
    - apple chips / banana chips / fruit crisps / plantain chips
    - {kind: pistachios, not: [cream, paste, pudding, chocolate]}
    - kale chips
    - roasted edamame
    - medjool dates / pitted dates
    - {kind: cashews, not: [butter, milk, chocolate]}
    - {kind: walnuts, not: [oil, cookie, brownie]}
    - sunflower seeds
    - protein bar / energy bar
    - granola bar
    - {kind: dried cranberry / raisins, not: [chocolate, bran, cookie, bread]}
    - veggie chips / vegetable chips
    - beef jerky / turkey jerky
    - roasted peanuts
    - whole grain cracker / multigrain cracker
- title: Chili Cook-Off @ Bring the Heat
  context: chili beans, spices and fixings
  departments: [grocery, kitchen]
  kinds:
    - chili powder / chili seasoning / chilli powder / chile powder / chili mix
    - kidney beans / chili beans
    - pinto beans
    - diced tomato / crushed tomato
    - ground beef / beef mince
    - cornbread mix / corn muffin mix / cornmeal
    - chipotle in adobo / chipotle pepper / ancho chile
    - diced green chiles / green chiles / green chilies
    - cumin
    - hot sauce / pepper sauce
    - slow cooker
    - shredded cheddar
    - corn chips
    - cornbread pan
    - dutch oven
    - stock pot / stockpot
    - cayenne
    - {kind: paprika, not: [chip]}
    - tomato paste / tomato sauce
    - black beans
    - {kind: ladle, not: [punch]}
    - chili bowl / soup bowl
    - sliced jalapeno / jalapeno pepper
    - oyster cracker / saltine
- title: Hot Cocoa Bar @ Extra Marshmallows, Please
  context: hot chocolate mixes, toppings and mugs
  departments: [grocery, kitchen]
  season: winter
  kinds:
    - hot cocoa / hot chocolate / drinking chocolate / cocoa mix
    - {kind: marshmallow, not: [cereal, bar, treat, egg, creme]}
    - cocoa mug / hot chocolate mug / ceramic mug / stoneware mug / christmas mug / glass mug
    - peppermint stick / candy cane / crushed peppermint
    - hot chocolate bomb / cocoa bomb
    - whipped cream
    - cinnamon stick
    - chocolate spoon / chocolate stirrer
    - wafer roll / rolled wafer
    - hot chocolate maker / milk frother
    - chocolate syrup / chocolate sauce
    - chocolate shavings / chocolate curls
    - cocoa powder
    - sprinkles
    - caramel sauce / caramel syrup
    - peppermint syrup / vanilla syrup
    - biscotti
    - gingerbread cookie / shortbread
    - hot cup / insulated paper cup
    - airpot / thermal carafe
- title: Lemonade Afternoons @ Tall, Cold and Sweet
  context: lemonade, iced tea and cold drink pitchers
  departments: [grocery, kitchen]
  season: summer
  kinds:
    - {kind: lemonade / limeade, not: [candy, hard, energy]}
    - {kind: iced tea / sweet tea / ice tea, not: [long island]}
    - {kind: pitcher, not: [frothing, filter, creamer, milk, measuring]}
    - drink dispenser / beverage dispenser
    - lemon squeezer / citrus juicer / citrus squeezer / lemon juicer / citrus press
    - ice cube tray / ice tray / ice mold
    - iced tea maker
    - iced tea glass / highball glass / drinking glass
    - drinking straw / paper straw / reusable straw
    - lemon juice
    - {kind: sparkling water / seltzer, not: [hard]}
    - simple syrup
    - mason jar mug
    - ice bucket
    - acrylic tumbler / plastic tumbler
    - fruit punch
    - {kind: coaster, not: [car]}
    - serving tray
    - iced tea spoon
    - ice scoop / ice tongs
    - {kind: carafe, not: [coffee, thermal, replacement, wine]}
- title: Making Overnight Oats @ Breakfast While You Sleep
  context: oats, seeds, toppings and breakfast jars
  departments: [grocery, kitchen]
  kinds:
    - rolled oats / old fashioned oats / quick oats / steel cut oats / porridge oats
    - {kind: overnight oats jar / overnight oats container / mason jar, not: [light, candle, mug]}
    - chia seed
    - {kind: almond butter / peanut butter, not: [cup, cookie, cracker, bar, pretzel, candy]}
    - raw honey / clover honey / pure honey / wildflower honey / organic honey
    - oat milk / almond milk / soy milk / almondmilk / oatmilk
    - greek yogurt
    - ground cinnamon / cinnamon powder
    - dried cranberry / dried blueberry
    - coconut flakes / shredded coconut
    - hemp hearts / hemp seed
    - sliced almonds / chopped walnuts / slivered almonds / chopped pecans / walnut halves
    - cacao nibs
    - maple syrup
    - vanilla extract
    - {kind: granola, not: [bar]}
    - {kind: raisins, not: [chocolate, bran, cookie, bread]}
    - measuring cup
    - freeze dried strawberry / frozen berries
    - agave nectar / agave syrup
- title: Burger Night @ All the Fixings
  context: burger buns, condiments and patty tools
  departments: [grocery, kitchen]
  kinds:
    - hamburger bun / burger bun / brioche bun / slider bun
    - beef patty / hamburger patty / beef burger
    - burger press / patty maker / hamburger press / grill press / burger smasher
    - {kind: ketchup, not: [chip]}
    - {kind: mustard, not: [seed, oil, ground, powder, pretzel]}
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
    - grill pan / griddle
    - onion rings
    - sliced bacon / thick cut bacon
    - potato chips
    - meat thermometer
    - condiment bottle / squeeze bottle
    - veggie burger
- title: Breakfast in Bed @ No Need to Get Up
  context: bed trays and continental breakfast treats
  departments: [kitchen, grocery, home]
  kinds:
    - {kind: bed tray / breakfast tray / serving tray / lap tray, not: [laptop]}
    - croissant
    - strawberry preserves / strawberry jam / marmalade / raspberry jam / fruit preserves
    - egg cup
    - juice glass
    - french press / cafetiere / coffee press
    - toast rack
    - cup and saucer / teacup
    - bud vase
    - honey pot / honey dipper
    - orange juice
    - english breakfast tea / breakfast tea / earl grey
    - cereal bowl
    - {kind: coffee mug, not: [travel]}
    - teapot
    - {kind: granola / muesli, not: [bar]}
    - pancake mix / waffle mix
    - maple syrup
    - cloth napkin
    - butter dish
    - ground coffee
    - scone / blueberry muffin

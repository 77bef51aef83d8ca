# Model-written starter scenes: cooking and cuisines.
- title: Your First Kitchen @ Start Cooking Tonight
  context: everyday cookware and kitchen utensils
  departments: [kitchen]
  kinds:
    - frying pan / skillet
    - saucepan
    - chef knife / chef's knife
    - cutting board / chopping board
    - cookware set
    - kitchen utensil set / cooking utensil
    - mixing bowl
    - measuring cup
    - colander
    - can opener / tin opener
    - vegetable peeler
    - turner / fish slice
    - oven mitt / oven glove
    - kitchen tongs
- title: Pasta Night @ Twirl, Sauce, Repeat
  context: pasta, sauces and pasta making tools
  departments: [grocery, kitchen]
  kinds:
    - spaghetti / linguine / fettuccine
    - pasta sauce / marinara sauce
    - pasta maker / pasta machine
    - penne / rigatoni / fusilli
    - parmesan / parmigiano reggiano
    - pesto
    - pasta pot
    - colander / pasta strainer
    - pasta bowl
    - cheese grater
    - pasta server / spaghetti spoon
    - ravioli maker / ravioli stamp
    - pasta drying rack
    - {kind: olive oil, not: [tuna, sardine, anchovy]}
    - garlic press
- title: Homemade Pizza Night @ Hot From the Stone
  context: pizza making tools and ingredients
  departments: [kitchen, grocery, garden]
  kinds:
    - pizza stone / pizza steel
    - pizza cutter / pizza wheel
    - pizza peel
    - pizza pan
    - pizza oven
    - pizza sauce
    - pizza dough / pizza crust / pizza base
    - pizza flour / 00 flour
    - {kind: mozzarella, not: [stick, string]}
    - {kind: pepperoni, not: [stick, pizza]}
    - dough docker
    - {kind: oregano, not: [oil]}
    - crushed red pepper / chilli flakes
- title: Taco Night @ Build Your Own
  context: mexican food and taco making tools
  departments: [grocery, kitchen]
  kinds:
    - taco shell
    - {kind: tortilla, not: [chip, soup]}
    - taco seasoning
    - salsa
    - taco holder / taco stand
    - tortilla press
    - tortilla warmer
    - refried beans
    - taco sauce / hot sauce
    - molcajete
    - sliced jalapeno / pickled jalapeno
    - guacamole
    - masa harina
    - lime squeezer
    - comal
- title: Sushi at Home @ Roll Your Own
  context: sushi making tools and japanese ingredients
  departments: [kitchen, grocery]
  kinds:
    - sushi mat / sushi making kit
    - sushi rice
    - {kind: nori, not: [snack]}
    - rice vinegar / sushi vinegar
    - soy sauce
    - {kind: wasabi, not: [pea, almond, snack]}
    - pickled ginger / sushi ginger
    - sushi knife / sashimi knife
    - chopsticks
    - sushi plate
    - rice cooker
    - rice paddle
    - soy sauce dish
    - rice mold / onigiri mold
- title: Stir-Fry Night @ Fire Up the Wok
  context: woks and chinese cooking sauces
  departments: [kitchen, grocery]
  kinds:
    - wok / stir fry pan
    - wok spatula / wok ladle
    - stir fry sauce
    - soy sauce
    - oyster sauce
    - sesame oil
    - hoisin sauce
    - chinese cleaver / vegetable cleaver
    - lo mein noodle / chow mein noodle / egg noodle
    - jasmine rice
    - water chestnut
    - five spice
    - wok ring
    - bamboo shoot
- title: Dumpling Day @ Fold, Steam, Share
  context: dumpling making tools and dim sum ingredients
  departments: [kitchen, grocery]
  kinds:
    - bamboo steamer
    - dumpling maker / dumpling press / dumpling mold
    - dumpling wrapper / wonton wrapper / gyoza wrapper
    - steamer liner
    - dumpling sauce / gyoza sauce
    - black vinegar
    - chili oil / chili crisp
    - {kind: rolling pin, not: [fondant, embossed]}
    - dipping bowl / sauce dish
    - chopsticks
    - spider strainer
    - steamer pot
    - sesame oil
- title: Ramen Night @ Slurping Encouraged
  context: ramen noodles, broth, toppings and bowls
  departments: [grocery, kitchen]
  kinds:
    - ramen / ramen noodle
    - ramen bowl / noodle bowl
    - miso paste
    - ramen broth / ramen soup base
    - dashi
    - ramen spoon / asian soup spoon
    - chopsticks
    - {kind: nori, not: [snack]}
    - dried shiitake
    - chili oil / chili crisp
    - mirin
    - bonito flakes
    - noodle strainer
    - ramen pot / ramen cooker
    - togarashi
- title: Indian Curry Night @ Simmered With Spice
  context: indian spices, staples and cookware
  departments: [grocery, kitchen]
  kinds:
    - curry powder
    - garam masala
    - basmati rice
    - tikka masala sauce / korma sauce / butter chicken sauce
    - {kind: turmeric powder / ground turmeric, not: [latte, supplement]}
    - cumin
    - ghee
    - naan
    - mango chutney
    - dal / red lentil
    - kadai / karahi
    - masala dabba / spice box
    - tawa
    - papad / poppadom
    - mortar and pestle
- title: Cooking Thai @ Sweet, Sour, Salty, Hot
  context: thai curry pastes, noodles and sauces
  departments: [grocery, kitchen]
  kinds:
    - thai curry paste / red curry paste / green curry paste
    - {kind: coconut milk, not: [creamer, yogurt, chocolate, beverage]}
    - fish sauce
    - rice noodle
    - jasmine rice
    - pad thai sauce
    - {kind: lemongrass, not: [tea, oil]}
    - lime leaves
    - tamarind paste
    - palm sugar
    - sweet chili sauce
    - tom yum paste
    - mortar and pestle
    - sriracha
- title: Korean Barbecue Night @ Sizzle at the Table
  context: korean sauces, sides and tabletop grills
  departments: [grocery, kitchen]
  kinds:
    - korean grill pan / korean bbq grill
    - bulgogi sauce / korean bbq sauce / kalbi marinade
    - gochujang
    - kimchi
    - ssamjang
    - gochugaru
    - tabletop grill / indoor grill
    - sesame oil
    - sesame seed
    - dolsot / korean stone bowl
    - kitchen shears / kitchen scissors
    - stainless steel chopsticks
    - short grain rice
- title: Mezze Spread @ Little Plates to Share
  context: mediterranean and middle eastern dips and spices
  departments: [grocery, kitchen]
  kinds:
    - hummus
    - tahini
    - pita / pita bread
    - kalamata olive
    - feta
    - stuffed grape leaves / dolma
    - falafel / falafel mix
    - zaatar / za'atar
    - sumac
    - virgin olive oil
    - bulgur
    - harissa
    - pomegranate molasses
    - dip bowl
- title: Tapas and Paella @ An Evening in Spain
  context: spanish ingredients and paella cookware
  departments: [grocery, kitchen]
  kinds:
    - paella pan
    - paella rice / bomba rice
    - {kind: saffron, not: [tea]}
    - smoked paprika
    - chorizo
    - manchego
    - serrano ham / jamon
    - manzanilla olive / stuffed olive
    - cazuela / tapas dish
    - piquillo pepper
    - sherry vinegar
    - marcona almond
    - anchovy fillet
- title: Soup Season @ Let It Simmer
  context: soup pots, bowls and soup ingredients
  departments: [kitchen, grocery]
  kinds:
    - stock pot / stockpot / soup pot
    - dutch oven
    - {kind: ladle, not: [punch]}
    - soup bowl / soup mug
    - immersion blender / hand blender
    - slow cooker
    - chicken broth / vegetable broth / chicken stock
    - bouillon / stock cube
    - soup mix
    - soup spoon
    - tureen
    - bay leaves
    - split pea / pearl barley
    - oyster cracker / crouton
- title: Sunday Roast @ Carve and Pass the Gravy
  context: roasting pans and carving tools
  departments: [kitchen, grocery]
  kinds:
    - roasting pan / roasting tin
    - meat thermometer
    - carving knife / carving set
    - carving board
    - baster
    - gravy boat
    - roasting rack
    - potato masher
    - fat separator
    - butcher twine / cooking twine
    - gravy mix / gravy granules
    - yorkshire pudding tin / popover pan
    - stuffing mix
    - serving platter
- title: Steak Night @ Seared to Perfection
  context: tools and seasonings for cooking steak
  departments: [kitchen, grocery]
  kinds:
    - steak knife
    - cast iron skillet
    - grill pan
    - steak seasoning / steak rub
    - steak sauce
    - meat thermometer
    - meat tenderizer
    - sous vide cooker / immersion circulator
    - pepper mill / pepper grinder
    - ribeye / filet mignon / sirloin steak
    - kitchen tongs
    - splatter screen
    - flaky salt / sea salt flakes
    - black peppercorn
- title: Seafood Feast @ Crack, Shuck, Dip
  context: seafood tools, pots and seasonings
  departments: [kitchen, grocery]
  kinds:
    - seafood cracker / lobster cracker / crab cracker
    - oyster knife
    - seafood fork / seafood pick
    - seafood seasoning / crab boil
    - lobster pot / seafood steamer
    - fillet knife
    - shrimp deveiner
    - fish spatula
    - cocktail sauce
    - tartar sauce
    - butter warmer
    - crab mallet
    - lobster tail / crab leg
    - lemon squeezer
- title: Weekly Meal Prep @ Cook Once, Eat All Week
  context: batch cooking appliances and food storage containers
  departments: [kitchen, household]
  kinds:
    - meal prep container
    - glass food container
    - vegetable chopper
    - food processor
    - kitchen scale / food scale
    - pressure cooker / multi cooker
    - sheet pan
    - freezer bag
    - vacuum sealer
    - rice cooker
    - food label / freezer label
    - soup freezer tray
    - cutting board / chopping board
- title: Home Canning @ Summer in a Jar
  context: canning jars and preserving supplies
  departments: [kitchen, grocery]
  kinds:
    - {kind: canning jar / mason jar, not: [handle, straw, light]}
    - canning lid
    - water bath canner / pressure canner
    - jar lifter
    - canning funnel
    - pectin
    - pickling salt / canning salt
    - pickling spice
    - food mill
    - canning rack
    - canning label / jar label
    - fermentation weight / fermentation crock
    - cheesecloth
    - cherry pitter
- title: Fondue Evening @ Dip In Together
  context: fondue pots, raclette grills and melting cheese
  departments: [kitchen, grocery]
  season: winter
  kinds:
    - fondue pot / fondue set
    - fondue fork
    - raclette grill
    - gruyere
    - emmental / swiss cheese
    - fondue plate
    - cornichon
    - baguette
    - melting chocolate / dipping chocolate
    - chocolate fountain
    - cheese grater
    - raclette cheese
- title: Big Salad Days @ Crisp, Tossed and Dressed
  context: salad tools, dressings and toppings
  departments: [kitchen, grocery]
  kinds:
    - salad spinner
    - salad bowl
    - salad server / salad tongs
    - salad dressing / vinaigrette
    - crouton
    - balsamic vinegar
    - virgin olive oil
    - dressing shaker / cruet
    - mandoline
    - salad chopper / lettuce knife
    - salad topping / bacon bits
    - spiralizer
    - lettuce / salad greens
    - avocado slicer

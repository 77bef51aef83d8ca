# Model-written starter scenes: cooking and cuisines.
- title: Your First Kitchen @ Start Cooking Tonight
  context: everyday cookware and kitchen utensils
  departments: [kitchen, home]
  kinds:
    - frying pan / skillet / fry pan / frypan / saute pan
    - saucepan / sauce pan
    - chef knife / santoku knife / cook's knife
    - cutting board / chopping board
    - cookware set
    - kitchen utensil set / cooking utensil
    - mixing bowl
    - measuring cup
    - colander / mesh strainer
    - can opener / tin opener
    - peeler
    - {kind: turner / fish slice / spatula, not: [icing, frosting]}
    - oven mitt / oven glove / pot holder / potholder
    - {kind: tongs, not: [ice, sugar, fireplace]}
    - measuring spoon
    - {kind: whisk, not: [matcha]}
    - baking sheet / sheet pan / cookie sheet
    - stock pot / stockpot
    - knife set / knife block set
    - grater
    - wooden spoon / cooking spoon / slotted spoon
    - kitchen towel / dish towel
    - baking dish / casserole dish
    - paring knife
- title: Pasta Night @ Twirl, Sauce, Repeat
  context: pasta, sauces and pasta making tools
  departments: [grocery, kitchen]
  kinds:
    - {kind: spaghetti / linguine / fettuccine / angel hair / tagliatelle / pappardelle / bucatini, not: [squash]}
    - pasta sauce / marinara sauce / tomato sauce / spaghetti sauce
    - pasta maker / pasta machine
    - penne / rigatoni / fusilli / rotini / ziti
    - {kind: parmesan / parmigiano reggiano, not: [crisp, cracker, chip, popcorn, dressing]}
    - pesto
    - pasta pot / stock pot / stockpot
    - colander / pasta strainer
    - pasta bowl
    - grater
    - pasta server / spaghetti spoon / spaghetti server / pasta fork
    - ravioli maker / ravioli stamp
    - pasta drying rack
    - {kind: olive oil, not: [tuna, sardine, anchovy]}
    - garlic press
    - lasagna noodle / lasagne sheet
    - lasagna pan
    - alfredo sauce
    - crushed tomato / peeled tomato / tomato puree
    - italian seasoning
    - gnocchi
    - tortellini / cheese ravioli
    - {kind: macaroni / farfalle / shell pasta / orzo, not: [cheese, salad]}
    - saute pan
- title: Homemade Pizza Night @ Hot From the Stone
  context: pizza making tools and ingredients
  departments: [kitchen, grocery, garden]
  kinds:
    - pizza stone / pizza steel / baking stone
    - pizza cutter / pizza wheel / pizza slicer / pizza rocker
    - pizza peel / pizza paddle
    - pizza pan / pizza screen / pizza tray / pizza crisper
    - pizza oven / pizza maker
    - pizza sauce
    - pizza dough / pizza crust / pizza base
    - pizza flour / 00 flour
    - {kind: mozzarella, not: [stick, string]}
    - {kind: pepperoni, not: [stick, pizza]}
    - dough docker
    - {kind: oregano, not: [oil]}
    - crushed red pepper / chilli flakes / red pepper flakes / chili flakes
    - {kind: rolling pin, not: [fondant, embossed]}
    - {kind: dry yeast / instant yeast / pizza yeast, not: [nutritional]}
    - dough scraper / bench scraper
    - cheese grater
    - {kind: olive oil, not: [tuna, sardine, anchovy]}
    - pizza seasoning / italian seasoning
    - grated parmesan
    - black olive / sliced olive
    - cheese shaker
    - pizza server
- title: Taco Night @ Build Your Own
  context: mexican food and taco making tools
  departments: [grocery, kitchen]
  kinds:
    - taco shell / tostada / taco kit
    - {kind: tortilla, not: [chip, soup]}
    - taco seasoning / fajita seasoning
    - {kind: salsa / pico de gallo / picante sauce, not: [chip, bowl]}
    - taco holder / taco stand
    - tortilla press / tortilla maker
    - tortilla warmer
    - refried beans
    - taco sauce / hot sauce
    - molcajete / guacamole bowl
    - sliced jalapeno / pickled jalapeno / jalapeno pepper / jalapeno slices
    - guacamole
    - masa harina
    - lime squeezer / citrus squeezer / lemon squeezer
    - comal
    - tortilla chips
    - black beans / pinto beans
    - mexican rice / spanish rice
    - queso / nacho cheese
    - mexican cheese / shredded cheddar
    - chili powder
    - cumin
    - salsa bowl
    - avocado slicer
    - diced green chiles / chipotle in adobo
- title: Sushi at Home @ Roll Your Own
  context: sushi making tools and japanese ingredients
  departments: [kitchen, grocery]
  kinds:
    - sushi mat / sushi making kit / sushi maker / sushi roller
    - sushi rice / short grain rice / calrose rice
    - {kind: nori / seaweed sheet, not: [snack]}
    - rice vinegar / sushi vinegar
    - soy sauce / tamari / shoyu
    - {kind: wasabi, not: [pea, almond, snack]}
    - pickled ginger / sushi ginger
    - sushi knife / sashimi knife / yanagiba
    - chopsticks
    - sushi plate / sushi tray / sushi board
    - rice cooker
    - rice paddle
    - soy sauce dish / sauce dish / dipping bowl
    - rice mold / onigiri mold
    - sesame seed
    - miso soup
    - {kind: edamame, not: [roasted, snack, pasta]}
    - sake set / sake cup
    - chopstick rest
    - rice bowl
    - eel sauce / unagi sauce / ponzu
    - spicy mayo / japanese mayonnaise
    - furikake
- title: Stir-Fry Night @ Fire Up the Wok
  context: woks and chinese cooking sauces
  departments: [kitchen, grocery]
  kinds:
    - wok / stir fry pan
    - wok spatula / wok ladle / wok turner
    - stir fry sauce / sweet sour sauce / black bean sauce
    - soy sauce
    - oyster sauce
    - sesame oil
    - hoisin sauce
    - chinese cleaver / vegetable cleaver / cleaver / nakiri knife / santoku knife
    - lo mein noodle / chow mein noodle / egg noodle / stir fry noodle / rice noodle / udon
    - jasmine rice / white rice
    - water chestnut
    - five spice
    - wok ring
    - bamboo shoot
    - teriyaki sauce
    - rice cooker
    - chopsticks
    - rice vinegar
    - peanut oil
    - ground ginger / minced ginger / ginger paste
    - chili garlic sauce / sriracha
    - corn starch / cornstarch
    - tofu
    - baby corn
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
    - chili oil / chili crisp / chilli oil
    - {kind: rolling pin, not: [fondant, embossed]}
    - dipping bowl / sauce dish / dipping dish / sauce bowl
    - chopsticks
    - {kind: spider strainer / skimmer, not: [fat]}
    - {kind: steamer pot / steamer basket / food steamer / steamer insert, not: [clothes, garment]}
    - sesame oil
    - soy sauce
    - rice vinegar
    - dough scraper / bench scraper
    - pastry mat
    - ground pork
    - dumpling flour / all purpose flour
    - asian soup spoon / chinese spoon
- title: Ramen Night @ Slurping Encouraged
  context: ramen noodles, broth, toppings and bowls
  departments: [grocery, kitchen]
  kinds:
    - ramen / ramen noodle / instant noodle / cup noodle / ramyun
    - ramen bowl / noodle bowl / pho bowl / soup bowl
    - miso paste / white miso / red miso
    - ramen broth / ramen soup base
    - dashi
    - ramen spoon / asian soup spoon / chinese spoon
    - chopsticks
    - {kind: nori / roasted seaweed / dried seaweed, not: [snack]}
    - {kind: shiitake, not: [extract, supplement, chip]}
    - chili oil / chili crisp
    - mirin
    - bonito flakes
    - noodle strainer
    - ramen pot / ramen cooker
    - togarashi
    - soy sauce
    - sesame oil
    - udon / soba
    - sesame seed
    - bamboo shoot
    - sriracha
    - kimchi
    - egg cooker / egg timer
    - chopstick rest
- title: Indian Curry Night @ Simmered With Spice
  context: indian spices, staples and cookware
  departments: [grocery, kitchen]
  kinds:
    - curry powder
    - garam masala / tandoori masala / chana masala / curry masala
    - basmati rice
    - {kind: tikka masala sauce / korma sauce / butter chicken sauce / curry sauce / curry paste / simmer sauce, not: [thai, japanese]}
    - {kind: turmeric powder / ground turmeric, not: [latte, supplement]}
    - cumin
    - ghee
    - naan / roti / chapati
    - chutney
    - {kind: dal / red lentil / lentil, not: [chip, snack, soup, pasta]}
    - kadai / karahi
    - masala dabba / spice box / masala box
    - tawa
    - papad / poppadom
    - mortar and pestle
    - coriander seed / ground coriander / coriander powder
    - {kind: cardamom, not: [tea, coffee]}
    - mustard seed
    - {kind: fenugreek / methi, not: [capsule, tea]}
    - {kind: chickpeas / garbanzo beans, not: [snack, puff, roasted]}
    - {kind: coconut milk, not: [creamer, chocolate, beverage]}
    - ginger garlic paste / ginger paste
    - pressure cooker
    - paneer
    - chilli powder / chili powder
- title: Cooking Thai @ Sweet, Sour, Salty, Hot
  context: thai curry pastes, noodles and sauces
  departments: [grocery, kitchen]
  kinds:
    - {kind: thai curry paste / red curry paste / green curry paste / curry paste, not: [indian, tikka, korma]}
    - {kind: coconut milk / coconut cream, not: [creamer, yogurt, chocolate, beverage]}
    - fish sauce
    - rice noodle / pad thai noodle / rice vermicelli
    - jasmine rice
    - pad thai sauce
    - {kind: lemongrass / lemon grass, not: [tea, oil]}
    - lime leaves
    - tamarind paste / tamarind concentrate
    - palm sugar / coconut sugar
    - sweet chili sauce / sweet chilli sauce
    - tom yum paste
    - mortar and pestle
    - sriracha
    - wok
    - rice cooker
    - peanut sauce / satay sauce
    - oyster sauce
    - soy sauce
    - rice paper / spring roll wrapper
    - bamboo shoot
    - galangal
    - sticky rice / glutinous rice
    - thai chili
- title: Korean Barbecue Night @ Sizzle at the Table
  context: korean sauces, sides and tabletop grills
  departments: [grocery, kitchen]
  kinds:
    - korean grill pan / korean bbq grill / grill pan
    - bulgogi sauce / korean bbq sauce / kalbi marinade
    - gochujang / red pepper paste
    - kimchi
    - ssamjang
    - gochugaru
    - tabletop grill / indoor grill / electric grill / smokeless grill
    - sesame oil
    - sesame seed
    - dolsot / korean stone bowl
    - kitchen shears / kitchen scissors
    - chopsticks
    - short grain rice / sushi rice / sticky rice
    - {kind: tongs, not: [ice, sugar, salad, fireplace]}
    - soy sauce
    - roasted seaweed
    - rice cooker
    - rice bowl
    - sauce dish / dipping bowl
    - butane stove / portable burner
    - doenjang / soybean paste
    - pork belly / short rib
- title: Mezze Spread @ Little Plates to Share
  context: mediterranean and middle eastern dips and spices
  departments: [grocery, kitchen]
  kinds:
    - hummus
    - tahini
    - pita / pita bread / flatbread / lavash
    - kalamata olive / green olive / greek olive / pitted olive
    - feta
    - stuffed grape leaves / dolma
    - falafel / falafel mix
    - zaatar / za'atar
    - sumac
    - {kind: olive oil, not: [tuna, sardine, anchovy]}
    - bulgur / tabbouleh
    - harissa
    - pomegranate molasses
    - dip bowl / dipping bowl
    - pita chips
    - {kind: chickpeas / garbanzo beans, not: [snack, puff]}
    - couscous
    - artichoke hearts
    - roasted red pepper
    - baklava
    - pine nuts
    - tzatziki
    - halloumi
    - olive dish / mezze platter / appetizer plate
- title: Tapas and Paella @ An Evening in Spain
  context: spanish ingredients and paella cookware
  departments: [grocery, kitchen]
  kinds:
    - paella pan
    - paella rice / bomba rice
    - {kind: saffron, not: [tea]}
    - {kind: paprika / pimenton, not: [chip]}
    - chorizo
    - manchego
    - serrano ham / jamon / iberico ham
    - manzanilla olive / stuffed olive / green olive / spanish olive
    - cazuela / tapas dish
    - piquillo pepper / roasted red pepper
    - sherry vinegar
    - marcona almond
    - anchovy fillet / anchovy
    - {kind: olive oil, not: [tuna, sardine, anchovy]}
    - sardine
    - appetizer plate / tapas plate
    - sangria pitcher / sangria mix
    - paella seasoning
    - artichoke hearts
    - canned mussels / octopus
    - cocktail pick / appetizer fork
    - quince paste
- title: Soup Season @ Let It Simmer
  context: soup pots, bowls and soup ingredients
  departments: [kitchen, grocery]
  kinds:
    - stock pot / stockpot / soup pot
    - {kind: dutch oven / french oven / cocotte, not: [camp]}
    - {kind: ladle, not: [punch]}
    - soup bowl / soup mug / soup crock
    - immersion blender / hand blender / stick blender
    - slow cooker
    - broth / chicken stock / beef stock / vegetable stock / vegetable broth
    - bouillon / stock cube / soup base
    - soup mix
    - soup spoon
    - tureen
    - bay leaves
    - split pea / pearl barley
    - oyster cracker / crouton / saltine
    - chicken noodle soup / tomato soup / canned soup / vegetable soup
    - {kind: lentils, not: [chip, snack, pasta]}
    - egg noodle
    - diced tomato
    - soup maker
    - navy beans / cannellini beans / great northern beans
    - saucepan / sauce pan
    - soup thermos / insulated food jar
- title: Sunday Roast @ Carve and Pass the Gravy
  context: roasting pans and carving tools
  departments: [kitchen, grocery]
  kinds:
    - {kind: roasting pan / roasting tin / roaster, not: [coffee, marshmallow]}
    - meat thermometer / cooking thermometer / food thermometer
    - carving knife / carving set / slicing knife / electric knife
    - carving board
    - baster
    - gravy boat / sauce boat
    - roasting rack
    - potato masher
    - fat separator / gravy separator
    - butcher twine / cooking twine
    - gravy mix / gravy granules / brown gravy / turkey gravy
    - yorkshire pudding tin / popover pan
    - stuffing mix
    - platter
    - dutch oven
    - oven mitt / oven glove
    - basting brush
    - carving fork / meat fork
    - baking dish / casserole dish
    - vegetable peeler / potato peeler
    - poultry seasoning
    - horseradish / mint sauce
    - oven bag / roasting bag
    - poultry shears
- title: Steak Night @ Seared to Perfection
  context: tools and seasonings for cooking steak
  departments: [kitchen, grocery]
  kinds:
    - steak knife
    - cast iron skillet / cast iron pan
    - grill pan
    - steak seasoning / steak rub
    - steak sauce
    - meat thermometer / instant read thermometer
    - meat tenderizer / meat mallet
    - sous vide cooker / immersion circulator
    - pepper mill / pepper grinder
    - ribeye / filet mignon / sirloin steak / strip steak
    - {kind: tongs, not: [ice, sugar, salad]}
    - splatter screen
    - flaky salt / sea salt flakes / kosher salt / sea salt grinder
    - {kind: peppercorn, not: [dressing, sauce]}
    - carving board / cutting board
    - worcestershire sauce
    - grill press / steak weight
    - steak marinade / chimichurri
    - basting brush
    - carving fork / meat fork
    - steak plate / sizzle platter
    - garlic press
    - salt grinder / salt mill
- title: Seafood Feast @ Crack, Shuck, Dip
  context: seafood tools, pots and seasonings
  departments: [kitchen, grocery]
  kinds:
    - seafood cracker / lobster cracker / crab cracker
    - oyster knife / oyster shucker / clam knife
    - seafood fork / seafood pick / oyster fork / cocktail fork
    - seafood seasoning / crab boil
    - lobster pot / seafood steamer / steamer pot / stock pot / stockpot
    - fillet knife / filleting knife
    - shrimp deveiner
    - fish spatula / fish turner
    - cocktail sauce
    - tartar sauce
    - butter warmer
    - crab mallet
    - lobster tail / crab leg
    - lemon squeezer / citrus squeezer
    - raw shrimp / cooked shrimp / jumbo shrimp
    - salmon fillet / cod fillet
    - sea scallop
    - crab meat / crabmeat
    - cajun seasoning / creole seasoning
    - fish fry mix / fish breading
    - seafood scissors / seafood shears
    - fish scaler
    - lobster bib
    - oyster plate / fish platter
- title: Weekly Meal Prep @ Cook Once, Eat All Week
  context: batch cooking appliances and food storage containers
  departments: [kitchen, household]
  kinds:
    - meal prep container
    - glass food container / food storage container / food container
    - vegetable chopper / food chopper / onion chopper
    - food processor
    - kitchen scale / food scale
    - pressure cooker / multi cooker / multicooker
    - sheet pan / baking sheet
    - freezer bag / food storage bag
    - vacuum sealer
    - rice cooker
    - food label / freezer label
    - soup freezer tray
    - cutting board / chopping board
    - slow cooker
    - chef knife / santoku knife
    - mixing bowl / prep bowl
    - measuring cup
    - mandoline / vegetable slicer
    - {kind: bento box, not: [kids]}
    - air fryer
    - aluminum foil / plastic wrap
    - sauce container / dressing container
    - salad spinner
- title: Home Canning @ Summer in a Jar
  context: canning jars and preserving supplies
  departments: [kitchen, grocery]
  kinds:
    - {kind: canning jar / mason jar / jelly jar / jam jar / preserving jar, not: [handle, straw, light, mug, candle]}
    - canning lid / mason jar lid / canning band
    - canner / canning pot / pressure canner
    - jar lifter
    - canning funnel / wide mouth funnel
    - pectin
    - pickling salt / canning salt
    - pickling spice
    - food mill
    - canning rack
    - canning label / jar label
    - fermentation weight / fermentation crock / fermentation kit
    - cheesecloth / cheese cloth
    - cherry pitter
    - stock pot / stockpot
    - {kind: ladle, not: [punch]}
    - white vinegar / pickling vinegar
    - canning kit
    - candy thermometer / jam thermometer
    - citric acid
    - jar opener / jar wrench
    - apple peeler / apple corer
    - jelly strainer / jelly bag
- title: Fondue Evening @ Dip In Together
  context: fondue pots, raclette grills and melting cheese
  departments: [kitchen, grocery]
  season: winter
  kinds:
    - fondue pot / fondue set / fondue maker
    - fondue fork
    - raclette grill / raclette maker
    - gruyere
    - emmental / swiss cheese
    - fondue plate
    - cornichon / gherkin
    - baguette
    - melting chocolate / dipping chocolate / melting wafers / chocolate melts
    - chocolate fountain
    - cheese grater
    - raclette cheese
    - bamboo skewer
    - cheese knife
    - cheese board
    - dipping bowl / ramekin
    - {kind: marshmallow, not: [cereal, bar, creme]}
    - {kind: bread basket, not: [proofing]}
    - wine glass
    - fondue cheese / fontina
- title: Big Salad Days @ Crisp, Tossed and Dressed
  context: salad tools, dressings and toppings
  departments: [kitchen, grocery]
  kinds:
    - salad spinner
    - salad bowl
    - salad server / salad tongs / salad hands
    - salad dressing / vinaigrette / ranch dressing / caesar dressing / italian dressing
    - crouton
    - balsamic vinegar / balsamic glaze
    - {kind: olive oil, not: [tuna, sardine, anchovy]}
    - dressing shaker / cruet / oil dispenser / dressing bottle
    - mandoline / vegetable slicer
    - salad chopper / lettuce knife
    - salad topping / bacon bits
    - spiralizer
    - {kind: lettuce / salad greens / spring mix, not: [seed, knife]}
    - avocado slicer
    - salad plate
    - salad fork
    - red wine vinegar / white wine vinegar
    - vegetable peeler
    - vegetable chopper
    - sliced almonds / glazed pecans
    - dried cranberry
    - feta / crumbled blue cheese
    - egg slicer
    - salad container

# Model-written starter scenes: cooking and cuisines.
- title: Your First Kitchen @ Start Cooking Tonight
  context: everyday cookware and kitchen utensils
  departments: [kitchen, home]
  kinds:
    - {kind: frying pan / skillet / fry pan / frypan / saute pan, not: [camping, electric, mini]}
    - saucepan / sauce pan
    - chef knife / santoku knife / cook's knife
    - {kind: cutting board / chopping board, not: [craft, sewing, rv, engraved, personalized]}
    - {kind: cookware set, not: [camping, backpacking]}
    - {kind: kitchen utensil set / cooking utensil, not: [camping]}
    - {kind: mixing bowl, not: [hair, facial, dental, mask]}
    - {kind: measuring cup, not: [resin, epoxy, paint, medicine, jigger, shot]}
    - colander / mesh strainer
    - can opener / tin opener
    - {kind: peeler, not: [electric, commercial, shrimp, pineapple, orange, corer, wire, bark]}
    - {kind: kitchen turner / slotted turner / fish slice / cooking spatula / silicone spatula, not: [icing, frosting, makeup, cosmetic, offset, griddle]}
    - oven mitt / oven glove / pot holder / potholder
    - {kind: kitchen tongs / cooking tongs / locking tongs, not: [ice, sugar, fireplace, appetizer, toast, crucible, charcoal]}
    - measuring spoon
    - {kind: whisk, not: [matcha, frother, broom, dough, hair]}
    - baking sheet / sheet pan / cookie sheet
    - {kind: stock pot / stockpot, not: [commercial, brewing, crawfish, tamale]}
    - {kind: knife set / knife block set, not: [throwing, pocket, hunting, cheese, carving, palette, putty, butter]}
    - {kind: grater, not: [nutmeg, commercial, foot, attachment]}
    - {kind: wooden spoon / cooking spoon / slotted spoon, not: [disposable, tasting, mini, honey]}
    - kitchen towel / dish towel
    - baking dish / casserole dish
    - paring knife
- title: Pasta Night @ Twirl, Sauce, Repeat
  context: pasta, sauces and pasta making tools
  departments: [grocery, kitchen]
  kinds:
    - {kind: spaghetti / linguine / fettuccine / angel hair / tagliatelle / pappardelle / bucatini, not: [squash, meatballs, frozen, canned]}
    - {kind: pasta sauce / marinara sauce / tomato sauce / spaghetti sauce, not: [sardine, beans, mackerel]}
    - {kind: pasta maker / pasta machine, not: [clay]}
    - penne / rigatoni / fusilli / rotini / ziti
    - {kind: parmesan / parmigiano reggiano, not: [crisp, cracker, chip, popcorn, dressing]}
    - pesto
    - {kind: pasta pot / stock pot / stockpot, not: [commercial, brewing, crawfish, tamale]}
    - {kind: colander / pasta strainer, not: [berry, rice, sink]}
    - pasta bowl
    - {kind: cheese grater / parmesan grater / box grater, not: [commercial]}
    - pasta server / spaghetti spoon / spaghetti server / pasta fork
    - ravioli maker / ravioli stamp
    - pasta drying rack
    - {kind: olive oil, not: [tuna, sardine, anchovy, hair, skin, soap, mayonnaise, spray]}
    - garlic press
    - lasagna noodle / lasagne sheet
    - lasagna pan
    - alfredo sauce
    - crushed tomato / peeled tomato / tomato puree
    - italian seasoning
    - gnocchi
    - tortellini / cheese ravioli
    - {kind: macaroni / farfalle / shell pasta / orzo, not: [cheese, salad, cheddar, dinner]}
    - saute pan
- title: Homemade Pizza Night @ Hot From the Stone
  context: pizza making tools and ingredients
  departments: [kitchen, grocery, garden]
  kinds:
    - pizza stone / pizza steel / baking stone
    - pizza cutter / pizza wheel / pizza slicer / pizza rocker
    - pizza peel / pizza paddle
    - pizza pan / pizza screen / pizza tray / pizza crisper
    - {kind: pizza oven / pizza maker, not: [commercial, conveyor, toaster]}
    - pizza sauce
    - pizza dough / pizza crust / pizza base
    - pizza flour / 00 flour
    - {kind: mozzarella, not: [stick, string]}
    - {kind: pepperoni, not: [stick, pizza, bite, roll, pocket]}
    - dough docker
    - {kind: oregano, not: [oil, capsule, planting, mexican, supplement]}
    - crushed red pepper / chilli flakes / red pepper flakes / chili flakes
    - {kind: rolling pin, not: [fondant, embossed, clay, pottery, cookie, dumpling, chapati]}
    - {kind: dry yeast / instant yeast / pizza yeast, not: [nutritional]}
    - dough scraper / bench scraper
    - cheese grater
    - {kind: olive oil, not: [tuna, sardine, anchovy, hair, skin, soap, mayonnaise]}
    - pizza seasoning / italian seasoning
    - grated parmesan
    - {kind: black olive / sliced olive, not: [tree]}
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
    - {kind: taco sauce / hot sauce, not: [buffalo, wing, korean, chinese, thai, gift]}
    - molcajete / guacamole bowl
    - sliced jalapeno / pickled jalapeno / jalapeno pepper / jalapeno slices
    - guacamole
    - masa harina
    - lime squeezer / citrus squeezer / lemon squeezer
    - comal
    - tortilla chips
    - {kind: black beans / pinto beans, not: [fermented, planting, soy, soup]}
    - mexican rice / spanish rice
    - queso / nacho cheese
    - mexican cheese / shredded cheddar
    - {kind: chili powder, not: [kashmiri, korean, indian, gochugaru]}
    - {kind: cumin, not: [black, oil, capsule]}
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
    - {kind: chopsticks, not: [hair]}
    - sushi plate / sushi tray / sushi board
    - {kind: rice cooker, not: [commercial, microwave]}
    - rice paddle
    - {kind: soy sauce dish / sauce dish / dipping bowl, not: [oil, bread, chip, salsa, ketchup, clip]}
    - rice mold / onigiri mold
    - {kind: sesame seed, not: [bun, bagel, candy, cracker]}
    - miso soup
    - {kind: edamame, not: [roasted, snack, pasta]}
    - sake set / sake cup
    - chopstick rest
    - {kind: japanese rice bowl / ceramic rice bowl / porcelain rice bowl, not: [washing]}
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
    - {kind: sesame oil, not: [massage, skin, hair, body, pulling]}
    - hoisin sauce
    - {kind: chinese cleaver / vegetable cleaver / cleaver / nakiri knife / santoku knife, not: [bone, fiber, butcher]}
    - {kind: lo mein noodle / chow mein noodle / egg noodle / stir fry noodle / rice noodle / udon, not: [soup, instant, amish, wide egg, dutch, pho]}
    - {kind: jasmine rice / white rice, not: [flour, cake]}
    - water chestnut
    - five spice
    - wok ring
    - bamboo shoot
    - teriyaki sauce
    - {kind: rice cooker, not: [commercial]}
    - {kind: chopsticks, not: [hair]}
    - rice vinegar
    - peanut oil
    - {kind: ground ginger / minced ginger / ginger paste, not: [supplement, capsule, tea]}
    - chili garlic sauce / sriracha
    - {kind: corn starch / cornstarch, not: [baby, body, talc]}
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
    - {kind: chili oil / chili crisp / chilli oil, not: [olive]}
    - {kind: rolling pin, not: [fondant, embossed, clay, pottery, cookie, pizza, marble, rings]}
    - {kind: dipping bowl / sauce dish / dipping dish / sauce bowl, not: [bread, olive, chip, salsa, ketchup, clip]}
    - {kind: chopsticks, not: [hair]}
    - {kind: spider strainer / spider skimmer / skimmer ladle / skimmer spoon, not: [fat, pool, pond, aquarium]}
    - {kind: steamer pot / steamer basket / food steamer / steamer insert, not: [clothes, garment, tamale, seafood, lobster, crawfish, clam, asparagus, egg, facial]}
    - {kind: sesame oil, not: [massage, skin, hair, body, pulling]}
    - soy sauce
    - rice vinegar
    - dough scraper / bench scraper
    - {kind: pastry mat, not: [macaron, fondant]}
    - ground pork
    - dumpling flour / all purpose flour
    - asian soup spoon / chinese spoon
- title: Ramen Night @ Slurping Encouraged
  context: ramen noodles, broth, toppings and bowls
  departments: [grocery, kitchen]
  kinds:
    - ramen / ramen noodle / instant noodle / cup noodle / ramyun
    - {kind: ramen bowl / noodle bowl / pho bowl / soup bowl, not: [french onion, disposable, paper, crock, bread]}
    - miso paste / white miso / red miso
    - ramen broth / ramen soup base
    - dashi
    - ramen spoon / asian soup spoon / chinese spoon
    - {kind: chopsticks, not: [hair]}
    - {kind: nori / roasted seaweed / dried seaweed, not: [snack]}
    - {kind: shiitake, not: [extract, supplement, chip, grow, spawn, capsule, jerky, crisp]}
    - chili oil / chili crisp
    - mirin
    - bonito flakes
    - noodle strainer
    - ramen pot / ramen cooker
    - togarashi
    - soy sauce
    - {kind: sesame oil, not: [massage, skin, hair, body, pulling]}
    - udon / soba
    - {kind: sesame seed, not: [bun, bagel, candy, cracker]}
    - bamboo shoot
    - {kind: sriracha, not: [almond, pea, jerky, chip, tuna, seaweed]}
    - kimchi
    - {kind: egg cooker / egg timer, not: [poacher, omelet, bite, sand, sandwich]}
    - chopstick rest
- title: Indian Curry Night @ Simmered With Spice
  context: indian spices, staples and cookware
  departments: [grocery, kitchen]
  kinds:
    - {kind: curry powder, not: [jamaican, japanese, thai, caribbean, vietnamese]}
    - garam masala / tandoori masala / chana masala / curry masala
    - basmati rice
    - {kind: tikka masala sauce / korma sauce / butter chicken sauce / curry sauce / curry paste / simmer sauce, not: [thai, japanese, panang, massaman, golden, teriyaki, mexican, taco, fajita]}
    - {kind: turmeric powder / ground turmeric, not: [latte, supplement, capsule, extract, face]}
    - {kind: cumin, not: [black, oil, capsule]}
    - {kind: ghee, not: [diya, wick, lamp]}
    - naan / roti / chapati
    - chutney
    - {kind: dal / red lentil / lentil, not: [chip, snack, soup, pasta]}
    - kadai / karahi
    - masala dabba / spice box / masala box
    - tawa
    - papad / poppadom
    - {kind: mortar and pestle, not: [molcajete, guacamole, lab, pill]}
    - {kind: coriander seed / ground coriander / coriander powder, not: [planting]}
    - {kind: cardamom, not: [tea, coffee]}
    - {kind: mustard seed, not: [planting, faith, necklace, sprouting]}
    - {kind: fenugreek / methi, not: [capsule, tea, supplement, hair, oil, extract, sprouting]}
    - {kind: chickpeas / garbanzo beans, not: [snack, puff, roasted]}
    - {kind: coconut milk, not: [creamer, chocolate, beverage, shampoo, yogurt, dessert, condensed, bath]}
    - ginger garlic paste / ginger paste
    - {kind: pressure cooker, not: [canner, canning]}
    - paneer
    - {kind: chilli powder / chili powder, not: [ancho, chipotle, korean, mexican, guajillo, gochugaru]}
- title: Cooking Thai @ Sweet, Sour, Salty, Hot
  context: thai curry pastes, noodles and sauces
  departments: [grocery, kitchen]
  kinds:
    - {kind: thai curry paste / red curry paste / green curry paste / curry paste, not: [indian, tikka, korma, japanese, vindaloo, madras, tandoori, rogan, biryani]}
    - {kind: coconut milk / coconut cream, not: [creamer, yogurt, chocolate, beverage, shampoo, pie, dessert, condensed, bath, pina colada]}
    - fish sauce
    - rice noodle / pad thai noodle / rice vermicelli
    - jasmine rice
    - pad thai sauce
    - {kind: lemongrass / lemon grass, not: [tea, oil, planting, soap, candle, incense]}
    - lime leaves
    - tamarind paste / tamarind concentrate
    - palm sugar / coconut sugar
    - sweet chili sauce / sweet chilli sauce
    - tom yum paste
    - {kind: mortar and pestle, not: [molcajete, guacamole, lab, pill]}
    - {kind: sriracha, not: [almond, pea, jerky, chip, tuna, seaweed]}
    - wok
    - {kind: rice cooker, not: [commercial]}
    - peanut sauce / satay sauce
    - oyster sauce
    - soy sauce
    - {kind: rice paper / spring roll wrapper, not: [decoupage, calligraphy, painting, craft, wafer]}
    - bamboo shoot
    - galangal
    - sticky rice / glutinous rice
    - {kind: thai chili, not: [tuna, almond, chip, jerky, planting]}
- title: Korean Barbecue Night @ Sizzle at the Table
  context: korean sauces, sides and tabletop grills
  departments: [grocery, kitchen]
  kinds:
    - korean grill pan / korean bbq grill / korean griddle / korean bbq pan
    - bulgogi sauce / korean bbq sauce / kalbi marinade
    - gochujang / korean pepper paste / korean chili paste
    - kimchi
    - ssamjang
    - gochugaru
    - {kind: tabletop grill / indoor grill / electric grill / smokeless grill, not: [panini, sandwich, press, pellet, propane, air fryer, contact]}
    - {kind: sesame oil, not: [massage, skin, hair, body, pulling]}
    - {kind: sesame seed, not: [bun, bagel, candy, cracker]}
    - dolsot / korean stone bowl
    - {kind: kitchen shears / kitchen scissors, not: [herb, seafood, pizza]}
    - {kind: chopsticks, not: [hair]}
    - short grain rice / sushi rice / sticky rice
    - {kind: korean tongs / bbq tongs / cooking tongs / kitchen tongs, not: [ice, sugar, salad, fireplace, toast, charcoal, pasta]}
    - soy sauce
    - roasted seaweed
    - rice cooker
    - {kind: korean rice bowl / ceramic rice bowl / porcelain rice bowl / stainless rice bowl, not: [washing]}
    - {kind: sauce dish / dipping bowl, not: [bread, olive, chip, salsa, ketchup, clip]}
    - {kind: butane stove / portable burner, not: [backpacking, ultralight, propane, incense]}
    - doenjang / soybean paste
    - pork belly / short rib
- title: Mezze Spread @ Little Plates to Share
  context: mediterranean and middle eastern dips and spices
  departments: [grocery, kitchen]
  kinds:
    - hummus
    - tahini
    - {kind: pita / pita bread / flatbread / lavash, not: [pizza, crust]}
    - kalamata olive / green olive / greek olive / pitted olive
    - feta
    - stuffed grape leaves / dolma
    - falafel / falafel mix
    - zaatar / za'atar
    - sumac
    - {kind: olive oil, not: [tuna, sardine, anchovy, hair, skin, soap, mayonnaise, spray]}
    - bulgur / tabbouleh
    - harissa
    - pomegranate molasses
    - {kind: dip bowl / dipping bowl, not: [soy, sushi, salsa, ketchup, clip, nail]}
    - pita chips
    - {kind: chickpeas / garbanzo beans, not: [snack, puff, planting, flour, pasta]}
    - couscous
    - artichoke hearts
    - {kind: roasted red pepper, not: [soup, dressing, sauce]}
    - baklava
    - pine nuts
    - tzatziki
    - halloumi
    - {kind: olive dish / mezze platter / appetizer plate, not: [birthday, christmas, halloween]}
- title: Tapas and Paella @ An Evening in Spain
  context: spanish ingredients and paella cookware
  departments: [grocery, kitchen]
  kinds:
    - paella pan
    - paella rice / bomba rice
    - {kind: saffron, not: [tea, supplement, capsule, extract, bulb, soap]}
    - {kind: smoked paprika / spanish paprika / pimenton, not: [chip, hungarian]}
    - {kind: chorizo, not: [mexican, soy, breakfast]}
    - manchego
    - serrano ham / jamon / iberico ham
    - manzanilla olive / stuffed olive / green olive / spanish olive
    - cazuela / tapas dish
    - piquillo pepper / roasted red pepper
    - sherry vinegar
    - marcona almond
    - anchovy fillet / anchovy
    - {kind: olive oil, not: [tuna, sardine, anchovy, hair, skin, soap, mayonnaise, spray]}
    - {kind: sardine, not: [bait, lure, mustard]}
    - {kind: appetizer plate / tapas plate, not: [birthday, christmas, halloween]}
    - sangria pitcher / sangria mix
    - paella seasoning
    - artichoke hearts
    - canned mussels / mussels escabeche / canned octopus / pulpo
    - cocktail pick / appetizer fork
    - quince paste
- title: Soup Season @ Let It Simmer
  context: soup pots, bowls and soup ingredients
  departments: [kitchen, grocery]
  kinds:
    - {kind: stock pot / stockpot / soup pot, not: [brewing, crawfish, tamale, turkey fryer]}
    - {kind: dutch oven / french oven / cocotte, not: [camp]}
    - {kind: ladle, not: [punch, lead, melting, sauna, bath, gravy, canning, water]}
    - soup bowl / soup mug / soup crock
    - {kind: immersion blender / hand blender / stick blender, not: [frother, commercial]}
    - slow cooker
    - {kind: broth / chicken stock / beef stock / vegetable stock / vegetable broth, not: [protein powder, supplement, capsule]}
    - bouillon / stock cube / soup base
    - soup mix
    - soup spoon
    - tureen
    - bay leaves
    - {kind: split pea / pearl barley, not: [snack, crisp]}
    - oyster cracker / crouton / saltine
    - chicken noodle soup / tomato soup / canned soup / vegetable soup
    - {kind: lentils, not: [chip, snack, pasta]}
    - {kind: egg noodle, not: [chow mein, lo mein]}
    - diced tomato
    - soup maker
    - navy beans / cannellini beans / great northern beans
    - saucepan / sauce pan
    - soup thermos / insulated food jar
- title: Sunday Roast @ Carve and Pass the Gravy
  context: roasting pans and carving tools
  departments: [kitchen, grocery]
  kinds:
    - {kind: roasting pan / roasting tin / roaster, not: [coffee, marshmallow, chestnut, nut, chile, corn, hot dog, garlic]}
    - {kind: meat thermometer / cooking thermometer / food thermometer, not: [refrigerator, smoker]}
    - {kind: carving knife / carving set / slicing knife / electric knife, not: [whittling, pumpkin, fillet, craft, sculpting, linoleum]}
    - {kind: carving board, not: [linoleum, rubber, stamp]}
    - baster
    - gravy boat / sauce boat
    - roasting rack
    - potato masher
    - fat separator / gravy separator
    - butcher twine / cooking twine
    - gravy mix / gravy granules / brown gravy / turkey gravy
    - yorkshire pudding tin / popover pan
    - stuffing mix
    - {kind: serving platter / turkey platter / meat platter / oval platter, not: [disposable, sushi, cheese, egg, chip, dessert, fish]}
    - {kind: dutch oven, not: [camp, camping, bread]}
    - oven mitt / oven glove
    - {kind: basting brush, not: [mop]}
    - carving fork / meat fork
    - baking dish / casserole dish
    - vegetable peeler / potato peeler
    - poultry seasoning
    - {kind: horseradish / mint sauce, not: [mustard, cheese, pickle, wasabi]}
    - oven bag / roasting bag
    - poultry shears
- title: Steak Night @ Seared to Perfection
  context: tools and seasonings for cooking steak
  departments: [kitchen, grocery]
  kinds:
    - steak knife
    - {kind: cast iron skillet / cast iron pan, not: [cornbread, muffin, loaf, pizza, crepe, wedge, biscuit, mini]}
    - {kind: grill pan, not: [vegetable, basket, korean, disposable, replacement, grease, drip]}
    - steak seasoning / steak rub
    - steak sauce
    - {kind: meat thermometer / instant read thermometer, not: [fever, forehead]}
    - meat tenderizer / meat mallet
    - sous vide cooker / immersion circulator
    - pepper mill / pepper grinder
    - ribeye / filet mignon / sirloin steak / strip steak
    - {kind: grill tongs / cooking tongs / kitchen tongs / steak tongs, not: [ice, sugar, salad, toast, charcoal, pasta]}
    - splatter screen
    - {kind: flaky salt / sea salt flakes / kosher salt / sea salt grinder, not: [chocolate, caramel, chip, pickling]}
    - {kind: peppercorn, not: [dressing, sauce, sichuan, szechuan, jerky]}
    - {kind: carving board / meat cutting board / steak board, not: [linoleum, rubber, flexible]}
    - worcestershire sauce
    - {kind: grill press / steak weight, not: [panini, sandwich, smash, hamburger, electric]}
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
    - {kind: lobster pot / seafood steamer / clam steamer / seafood pot / crawfish pot, not: [trap, buoy]}
    - fillet knife / filleting knife
    - shrimp deveiner
    - fish spatula / fish turner
    - cocktail sauce
    - tartar sauce
    - {kind: butter warmer, not: [candle, turkish]}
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
    - lobster bib
    - oyster plate / fish platter
- title: Weekly Meal Prep @ Cook Once, Eat All Week
  context: batch cooking appliances and food storage containers
  departments: [kitchen, household]
  kinds:
    - meal prep container
    - {kind: glass food container / food storage container / food container, not: [cereal, flour, pantry, spaghetti, bread, rice dispenser]}
    - vegetable chopper / food chopper / onion chopper
    - food processor
    - {kind: kitchen scale / food scale, not: [postal, jewelry, pocket, coffee]}
    - {kind: pressure cooker / multi cooker / multicooker, not: [canner, canning]}
    - sheet pan / baking sheet
    - {kind: freezer bag / food storage bag, not: [breast, mylar, bread, ice pack, insulated]}
    - {kind: vacuum sealer, not: [clothes, wine, commercial]}
    - {kind: rice cooker, not: [commercial]}
    - {kind: food label / freezer label, not: [buffet, tent, party, spice, pantry]}
    - soup freezer tray
    - {kind: cutting board / chopping board, not: [craft, sewing, rv, engraved, personalized, charcuterie]}
    - slow cooker
    - chef knife / santoku knife
    - {kind: mixing bowl / prep bowl, not: [hair, facial, dental, mask]}
    - {kind: measuring cup, not: [resin, epoxy, paint, medicine, jigger, shot]}
    - {kind: mandoline / vegetable slicer, not: [commercial]}
    - {kind: bento box, not: [kids]}
    - air fryer
    - {kind: aluminum foil / plastic wrap, not: [hair, hookah, tape, pallet, moving, candy, shrink, nail]}
    - sauce container / dressing container
    - salad spinner
- title: Home Canning @ Summer in a Jar
  context: canning jars and preserving supplies
  departments: [kitchen, grocery]
  kinds:
    - {kind: canning jar / mason jar / jelly jar / jam jar / preserving jar, not: [handle, straw, light, mug, candle, plastic, solar, dispenser, oats, spice, bathroom, decor, shot]}
    - {kind: canning lid / mason jar lid / canning band, not: [straw, pour, sprouting, pump, solar, shaker, bamboo]}
    - canner / canning pot / pressure canner
    - jar lifter
    - canning funnel / wide mouth funnel
    - {kind: pectin, not: [supplement, capsule, modified, lozenge, drops]}
    - pickling salt / canning salt
    - pickling spice
    - food mill
    - canning rack
    - {kind: canning label / jar label, not: [spice, pantry, candle, cosmetic]}
    - fermentation weight / fermentation crock / fermentation kit
    - cheesecloth / cheese cloth
    - cherry pitter
    - {kind: stock pot / stockpot, not: [crawfish, tamale, turkey fryer]}
    - {kind: canning ladle / stainless steel ladle, not: [punch, gravy, wok, lead, slotted]}
    - {kind: white vinegar / pickling vinegar, not: [cleaning, wine, balsamic, rice, industrial]}
    - canning kit
    - candy thermometer / jam thermometer
    - {kind: citric acid, not: [bath bomb, descaler, cleaner]}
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
    - {kind: baguette, not: [diamond, ring, bag, crisp, chip]}
    - melting chocolate / dipping chocolate / melting wafers / chocolate melts
    - chocolate fountain
    - cheese grater
    - raclette cheese
    - {kind: bamboo skewer, not: [bbq, grill, kabob, 36]}
    - cheese knife
    - {kind: dipping bowl / ramekin, not: [soy, sushi, olive, ketchup, clip, disposable]}
    - {kind: marshmallow, not: [cereal, bar, creme, root, egg, cocoa, dehydrated, mini]}
    - {kind: bread basket, not: [proofing, banneton]}
    - {kind: wine glass, not: [funny, birthday, disposable]}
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
    - {kind: olive oil, not: [tuna, sardine, anchovy, hair, skin, soap, mayonnaise, spray]}
    - {kind: dressing shaker / cruet / oil dispenser / dressing bottle, not: [essential, sprayer, hair, soy, church]}
    - {kind: mandoline / vegetable slicer, not: [commercial]}
    - salad chopper / lettuce knife
    - salad topping / bacon bits
    - spiralizer
    - {kind: lettuce / salad greens / spring mix, not: [seed, knife]}
    - avocado slicer
    - salad plate
    - salad fork
    - red wine vinegar / white wine vinegar
    - {kind: vegetable peeler, not: [electric, commercial]}
    - vegetable chopper
    - sliced almonds / glazed pecans
    - dried cranberry
    - feta / crumbled blue cheese
    - egg slicer
    - salad container

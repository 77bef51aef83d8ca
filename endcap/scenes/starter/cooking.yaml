# Model-written starter scenes: cooking and cuisines.
- title: Your First Kitchen @ Start Cooking Tonight
  context: everyday cookware and kitchen utensils
  departments: [kitchen, home]
  kinds:
    - {kind: frying pan / skillet / fry pan / frypan / saute pan, not: [camping, electric, mini, backpacking, commercial, cookie kit]}
    - {kind: saucepan / sauce pan, not: [camping, commercial]}
    - chef knife / santoku knife / cook's knife
    - {kind: cutting board / chopping board, doubt: 1, not: [craft, sewing, rv, engraved, personalized, boat, bait, commercial, charcuterie]}
    - {kind: cookware set, doubt: 1, not: [camping, backpacking, fishing, camp, mess kit, outdoor]}
    - {kind: kitchen utensil set / cooking utensil, not: [camping, backpacking, outdoor]}
    - {kind: mixing bowl, not: [hair, facial, dental, mask]}
    - {kind: measuring cup, not: [resin, epoxy, paint, medicine, jigger, shot, lab, rice cooker, motor oil]}
    - {kind: colander / mesh strainer, not: [paint, tea, cocktail]}
    - {kind: can opener / tin opener, doubt: 1, not: [commercial, keychain, paint, military, beer]}
    - {kind: peeler, not: [electric, commercial, shrimp, pineapple, orange, corer, wire, bark]}
    - {kind: kitchen turner / slotted turner / fish slice / cooking spatula / silicone spatula, not: [icing, frosting, makeup, cosmetic, offset, griddle]}
    - oven mitt / oven glove / pot holder / potholder
    - {kind: kitchen tongs / cooking tongs / locking tongs, not: [ice, sugar, fireplace, appetizer, toast, crucible, charcoal]}
    - measuring spoon
    - {kind: whisk, not: [matcha, frother, broom, dough, hair]}
    - {kind: baking sheet / sheet pan / cookie sheet, not: [parchment, paper, liner]}
    - {kind: stock pot / stockpot, doubt: 1, not: [commercial, brewing, crawfish, tamale]}
    - {kind: knife set / knife block set, doubt: 1, not: [throwing, pocket, hunting, cheese, carving, palette, putty, butter, craft, hobby, fillet, butchering]}
    - {kind: grater, not: [nutmeg, commercial, foot, attachment]}
    - {kind: wooden spoon / cooking spoon / slotted spoon, not: [disposable, tasting, mini, honey]}
    - {kind: kitchen towel / dish towel, doubt: 1, not: [christmas, halloween]}
    - baking dish / casserole dish
    - paring knife
- title: Pasta Night @ Twirl, Sauce, Repeat
  context: pasta, sauces and pasta making tools
  departments: [grocery, kitchen]
  kinds:
    - {kind: spaghetti / linguine / fettuccine / angel hair / tagliatelle / pappardelle / bucatini, not: [squash, meatballs, frozen, canned, seed, seasoning]}
    - {kind: pasta sauce / marinara sauce / tomato sauce / spaghetti sauce, not: [sardine, beans, mackerel, pizza, herring, pilchard]}
    - {kind: pasta maker / pasta machine, not: [clay, commercial]}
    - {kind: penne / rigatoni / fusilli / rotini / ziti, not: [frozen, meal, salad]}
    - {kind: parmesan / parmigiano reggiano, doubt: 2, not: [crisp, cracker, chip, popcorn, dressing, wing, chicken, rice, couscous, pretzel]}
    - {kind: pesto, doubt: 1, not: [chip, cracker, hummus]}
    - {kind: pasta pot / stock pot / stockpot, doubt: 2, not: [commercial, brewing, crawfish, tamale, canning, lobster]}
    - {kind: colander / pasta strainer, not: [berry, rice, sink]}
    - pasta bowl
    - {kind: cheese grater / parmesan grater / box grater, not: [commercial]}
    - pasta server / spaghetti spoon / spaghetti server / pasta fork
    - ravioli maker / ravioli stamp
    - pasta drying rack
    - {kind: olive oil, doubt: 1, not: [tuna, sardine, anchovy, hair, skin, soap, mayonnaise, spray]}
    - {kind: garlic press, doubt: 2}
    - {kind: lasagna noodle / lasagne sheet, doubt: 1}
    - lasagna pan
    - alfredo sauce
    - {kind: crushed tomato / peeled tomato / tomato puree, doubt: 1}
    - italian seasoning
    - gnocchi
    - tortellini / cheese ravioli
    - {kind: macaroni / farfalle / shell pasta / orzo, doubt: 1, not: [cheese, salad, cheddar, dinner]}
    - {kind: saute pan, doubt: 4}
- title: Homemade Pizza Night @ Hot From the Stone
  context: pizza making tools and ingredients
  departments: [kitchen, grocery, garden]
  kinds:
    - {kind: pizza stone / pizza steel / baking stone, not: [cleaning]}
    - pizza cutter / pizza wheel / pizza slicer / pizza rocker
    - pizza peel / pizza paddle
    - pizza pan / pizza screen / pizza tray / pizza crisper
    - {kind: pizza oven / pizza maker, not: [commercial, conveyor, toaster]}
    - pizza sauce
    - {kind: pizza dough / pizza crust / pizza base, not: [pepperoni, commercial]}
    - pizza flour / 00 flour
    - {kind: mozzarella, doubt: 1, not: [stick, string]}
    - {kind: pepperoni, doubt: 2, not: [stick, pizza, bite, roll, pocket]}
    - dough docker
    - {kind: oregano, doubt: 1, not: [oil, capsule, planting, mexican, supplement]}
    - {kind: crushed red pepper / chilli flakes / red pepper flakes / chili flakes, doubt: 1}
    - {kind: rolling pin, doubt: 2, not: [fondant, embossed, clay, pottery, cookie, dumpling, chapati]}
    - {kind: dry yeast / instant yeast / pizza yeast, doubt: 1, not: [nutritional, wine, beer, brewing, distiller, brewer]}
    - {kind: dough scraper / bench scraper, doubt: 2}
    - {kind: cheese grater, doubt: 2, not: [commercial]}
    - {kind: olive oil, doubt: 2, not: [tuna, sardine, anchovy, hair, skin, soap, mayonnaise, spray]}
    - pizza seasoning / italian seasoning
    - {kind: grated parmesan, doubt: 1}
    - {kind: black olive / sliced olive, doubt: 2, not: [tree, tapenade, stuffed, soap]}
    - cheese shaker
    - pizza server
    - pizza dough proofing box / pizza proofing tray
- title: Taco Night @ Build Your Own
  context: mexican food and taco making tools
  departments: [grocery, kitchen]
  kinds:
    - taco shell / tostada / taco kit
    - {kind: tortilla, doubt: 1, not: [chip, soup, crisp, strip, blanket, snack]}
    - taco seasoning / fajita seasoning
    - {kind: salsa / pico de gallo / picante sauce, doubt: 1, not: [chip, bowl]}
    - taco holder / taco stand
    - {kind: tortilla press / tortilla maker, not: [commercial]}
    - tortilla warmer
    - refried beans
    - {kind: taco sauce / mexican hot sauce / chipotle hot sauce / enchilada sauce, doubt: 1, not: [buffalo, wing, korean, chinese, thai, gift]}
    - molcajete / guacamole bowl
    - {kind: sliced jalapeno / pickled jalapeno / jalapeno pepper / jalapeno slices, doubt: 1}
    - {kind: guacamole, doubt: 1, not: [chip]}
    - masa harina
    - {kind: lime squeezer, doubt: 2}
    - comal
    - {kind: tortilla chips, doubt: 1}
    - {kind: black beans / pinto beans, doubt: 1, not: [fermented, planting, soy, soup, sauce, paste, burger, pasta, spaghetti, chip]}
    - mexican rice / spanish rice
    - {kind: queso / nacho cheese sauce / nacho cheese dip, doubt: 1, not: [chip, cracker, popcorn, snack]}
    - {kind: mexican cheese / shredded cheddar, doubt: 1}
    - {kind: chili powder, doubt: 2, not: [kashmiri, korean, indian, gochugaru]}
    - {kind: cumin, doubt: 1, not: [black, oil, capsule]}
    - salsa bowl
    - {kind: avocado slicer, doubt: 1}
    - {kind: diced green chiles / chipotle in adobo, doubt: 1}
- title: Sushi at Home @ Roll Your Own
  context: sushi making tools and japanese ingredients
  departments: [kitchen, grocery]
  kinds:
    - sushi mat / sushi making kit / sushi maker / sushi roller
    - sushi rice / short grain rice / calrose rice
    - {kind: nori / seaweed sheet, not: [snack, chip, cracker]}
    - {kind: rice vinegar / sushi vinegar, doubt: 1}
    - {kind: soy sauce / tamari / shoyu, doubt: 1, not: [almond, cracker, seed, ramen]}
    - {kind: wasabi, doubt: 1, not: [pea, almond, snack, seaweed, cracker, peanut, chip, edamame, bean]}
    - pickled ginger / sushi ginger
    - sushi knife / sashimi knife / yanagiba
    - {kind: chopsticks, doubt: 1, not: [hair, mug]}
    - {kind: sushi plate / sushi tray / sushi board, doubt: 1}
    - {kind: rice cooker, doubt: 2, not: [commercial, microwave]}
    - {kind: rice paddle, doubt: 1}
    - {kind: soy sauce dish / sauce dish / dipping bowl, doubt: 2, not: [oil, bread, chip, salsa, ketchup, clip]}
    - {kind: rice mold / onigiri mold, doubt: 2}
    - {kind: sesame seed, doubt: 2, not: [bun, bagel, candy, cracker, oil, bar, snack]}
    - {kind: miso soup, doubt: 4, not: [noodle]}
    - {kind: edamame, doubt: 2, not: [roasted, snack, pasta]}
    - {kind: sake set / sake cup, doubt: 3}
    - chopstick rest
    - {kind: japanese rice bowl / ceramic rice bowl / porcelain rice bowl, doubt: 2, not: [washing]}
    - {kind: eel sauce / unagi sauce / ponzu, doubt: 1}
    - {kind: spicy mayo / japanese mayonnaise, doubt: 2}
    - {kind: furikake, doubt: 2}
- title: Stir-Fry Night @ Fire Up the Wok
  context: woks and chinese cooking sauces
  departments: [kitchen, grocery]
  kinds:
    - {kind: wok / stir fry pan, not: [commercial, grill topper]}
    - wok spatula / wok ladle / wok turner
    - stir fry sauce / sweet sour sauce / black bean sauce
    - {kind: soy sauce, not: [almond, cracker]}
    - oyster sauce
    - {kind: sesame oil, not: [massage, skin, hair, body, pulling]}
    - hoisin sauce
    - {kind: chinese cleaver / vegetable cleaver / chinese chef knife / nakiri knife, doubt: 1, not: [bone, fiber, butcher]}
    - {kind: lo mein noodle / chow mein noodle / egg noodle / stir fry noodle / rice noodle / udon, doubt: 2, not: [soup, instant, amish, wide egg, dutch, pho, ramen, cup, bowl]}
    - {kind: jasmine rice / white rice, doubt: 1, not: [flour, cake, pudding, cereal, cracker, vinegar]}
    - water chestnut
    - five spice
    - wok ring
    - bamboo shoot
    - teriyaki sauce
    - {kind: rice cooker, doubt: 1, not: [commercial]}
    - {kind: chopsticks, doubt: 2, not: [hair, mug]}
    - rice vinegar
    - {kind: peanut oil, doubt: 1, not: [gallon, turkey]}
    - {kind: ground ginger / minced ginger / ginger paste, doubt: 2, not: [supplement, capsule, tea]}
    - {kind: chili garlic sauce / sriracha, doubt: 1}
    - {kind: corn starch / cornstarch, doubt: 2, not: [baby, body, talc]}
    - {kind: tofu, doubt: 2, not: [soup, litter, dessert]}
    - baby corn
- title: Dumpling Day @ Fold, Steam, Share
  context: dumpling making tools and dim sum ingredients
  departments: [kitchen, grocery]
  kinds:
    - bamboo steamer
    - {kind: dumpling maker / dumpling press / dumpling mold, not: [commercial, pierogi, spaetzle]}
    - dumpling wrapper / wonton wrapper / gyoza wrapper
    - steamer liner
    - dumpling sauce / gyoza sauce
    - black vinegar
    - {kind: chili oil / chili crisp / chilli oil, doubt: 2, not: [olive]}
    - {kind: dumpling rolling pin / small rolling pin, doubt: 2, not: [fondant, embossed, clay, pottery, cookie, pizza, marble, rings]}
    - {kind: dipping bowl / sauce dish / dipping dish / sauce bowl, doubt: 2, not: [bread, olive, chip, salsa, ketchup, clip]}
    - {kind: chopsticks, doubt: 2, not: [hair, mug]}
    - {kind: spider strainer / spider skimmer / skimmer ladle / skimmer spoon, doubt: 2, not: [fat, pool, pond, aquarium]}
    - {kind: steamer pot / dim sum steamer / dumpling steamer / steamer basket, doubt: 2, not: [clothes, garment, tamale, seafood, lobster, crawfish, clam, asparagus, egg, facial, baby, bottle]}
    - {kind: sesame oil, doubt: 1, not: [massage, skin, hair, body, pulling]}
    - soy sauce
    - rice vinegar
    - {kind: dough scraper / bench scraper, doubt: 3}
    - {kind: pastry mat, doubt: 4, not: [macaron, fondant]}
    - {kind: ground pork, doubt: 1}
    - {kind: dumpling flour / all purpose flour, doubt: 2}
    - {kind: asian soup spoon / chinese spoon, doubt: 1}
    - {kind: frozen dumpling / potsticker / gyoza, doubt: 1, not: [apple]}
- title: Ramen Night @ Slurping Encouraged
  context: ramen noodles, broth, toppings and bowls
  departments: [grocery, kitchen]
  kinds:
    - {kind: ramen / ramen noodle / instant noodle / cup noodle / ramyun, not: [yakisoba, pad thai, chow mein]}
    - {kind: ramen bowl / noodle bowl / pho bowl, doubt: 1, not: [french onion, disposable, paper, crock, bread, teriyaki, pad thai, kung pao]}
    - {kind: miso paste / white miso / red miso, doubt: 1}
    - ramen broth / ramen soup base
    - {kind: dashi, doubt: 1}
    - ramen spoon / asian soup spoon / chinese spoon
    - {kind: chopsticks, doubt: 1, not: [hair, mug]}
    - {kind: nori / roasted seaweed / dried seaweed, doubt: 1, not: [snack]}
    - {kind: shiitake, doubt: 1, not: [extract, supplement, chip, grow, spawn, capsule, jerky, crisp]}
    - {kind: chili oil / chili crisp, doubt: 2}
    - {kind: mirin, doubt: 1}
    - {kind: bonito flakes, doubt: 1}
    - {kind: noodle strainer, doubt: 1}
    - ramen pot / ramen cooker
    - {kind: togarashi, doubt: 1}
    - {kind: soy sauce, doubt: 1}
    - {kind: sesame oil, doubt: 2, not: [massage, skin, hair, body, pulling]}
    - {kind: udon / soba, doubt: 4}
    - {kind: sesame seed, doubt: 2, not: [bun, bagel, candy, cracker, oil, bar, snack]}
    - {kind: bamboo shoot, doubt: 2}
    - {kind: sriracha, doubt: 2, not: [almond, pea, jerky, chip, tuna, seaweed]}
    - {kind: kimchi, doubt: 3}
    - {kind: egg cooker / egg timer, doubt: 4, not: [poacher, omelet, bite, sand, sandwich]}
    - {kind: chopstick rest, doubt: 3}
- title: Indian Curry Night @ Simmered With Spice
  context: indian spices, staples and cookware
  departments: [grocery, kitchen]
  kinds:
    - {kind: curry powder, not: [jamaican, japanese, thai, caribbean, vietnamese]}
    - garam masala / tandoori masala / chana masala / curry masala
    - basmati rice
    - {kind: tikka masala sauce / korma sauce / butter chicken sauce / curry sauce / curry paste / simmer sauce, doubt: 1, not: [thai, japanese, panang, massaman, golden, teriyaki, mexican, taco, fajita, green curry, katsu, jamaican, chinese]}
    - {kind: turmeric powder / ground turmeric, doubt: 1, not: [latte, supplement, capsule, extract, face]}
    - {kind: cumin, not: [black, oil, capsule]}
    - {kind: ghee, doubt: 1, not: [diya, wick, lamp, popcorn, chocolate, vanilla, massage]}
    - {kind: naan / roti / chapati, doubt: 2}
    - {kind: chutney, doubt: 2, not: [apple, onion, cranberry, fig, ale]}
    - {kind: dal / red lentil / lentil, doubt: 1, not: [chip, snack, soup, pasta, sprouting, planting]}
    - kadai / karahi
    - {kind: masala dabba / masala box / indian spice box, doubt: 1}
    - {kind: tawa, doubt: 1}
    - papad / poppadom
    - {kind: mortar and pestle, doubt: 2, not: [molcajete, guacamole, lab, pill]}
    - {kind: coriander seed / ground coriander / coriander powder, not: [planting]}
    - {kind: cardamom, doubt: 2, not: [tea, coffee]}
    - {kind: mustard seed, doubt: 2, not: [planting, faith, necklace, sprouting]}
    - {kind: fenugreek / methi, doubt: 1, not: [capsule, tea, supplement, hair, oil, extract, sprouting]}
    - {kind: chickpeas / garbanzo beans, doubt: 2, not: [snack, puff, roasted]}
    - {kind: coconut milk, doubt: 2, not: [creamer, chocolate, beverage, shampoo, yogurt, dessert, condensed, bath]}
    - {kind: ginger garlic paste / ginger paste, doubt: 1, not: [thai, stir fry]}
    - {kind: pressure cooker, doubt: 4, not: [canner, canning]}
    - paneer
    - {kind: kashmiri chilli powder / kashmiri chili powder / indian chili powder / red chilli powder, doubt: 1, not: [ancho, chipotle, korean, mexican, guajillo, gochugaru]}
    - {kind: asafoetida / hing powder, doubt: 1}
- title: Cooking Thai @ Sweet, Sour, Salty, Hot
  context: thai curry pastes, noodles and sauces
  departments: [grocery, kitchen]
  kinds:
    - {kind: thai curry paste / red curry paste / green curry paste / yellow curry paste / panang curry paste / massaman curry paste, not: [indian, tikka, korma, japanese, vindaloo, madras, tandoori, rogan, biryani, india, butter chicken]}
    - {kind: coconut milk / coconut cream, doubt: 2, not: [creamer, yogurt, chocolate, beverage, shampoo, pie, dessert, condensed, bath, pina colada]}
    - fish sauce
    - {kind: rice noodle / pad thai noodle / rice vermicelli, doubt: 1, not: [ramen, pho, vietnamese, soup]}
    - jasmine rice
    - pad thai sauce
    - {kind: lemongrass / lemon grass, doubt: 2, not: [tea, oil, planting, soap, candle, incense]}
    - {kind: lime leaves, not: [candle, soap, oil]}
    - {kind: tamarind paste / tamarind concentrate, doubt: 1}
    - {kind: palm sugar, doubt: 1}
    - sweet chili sauce / sweet chilli sauce
    - tom yum paste
    - {kind: mortar and pestle, doubt: 3, not: [molcajete, guacamole, lab, pill]}
    - {kind: sriracha, doubt: 2, not: [almond, pea, jerky, chip, tuna, seaweed]}
    - {kind: wok, doubt: 2}
    - {kind: rice cooker, doubt: 2, not: [commercial]}
    - {kind: peanut sauce / satay sauce, doubt: 2}
    - {kind: oyster sauce, doubt: 1}
    - {kind: thai soy sauce / black soy sauce / thin soy sauce, doubt: 1, not: [tamari]}
    - {kind: rice paper / spring roll wrapper, doubt: 4, not: [decoupage, calligraphy, painting, craft, wafer, vietnamese]}
    - {kind: bamboo shoot, doubt: 2}
    - galangal
    - {kind: sticky rice / glutinous rice, doubt: 2, not: [cake, mochi, candy]}
    - {kind: thai chili, doubt: 1, not: [tuna, almond, chip, jerky, planting]}
- title: Korean Barbecue Night @ Sizzle at the Table
  context: korean sauces, sides and tabletop grills
  departments: [grocery, kitchen]
  kinds:
    - korean grill pan / korean bbq grill / korean griddle / korean bbq pan
    - {kind: bulgogi sauce / korean bbq sauce / kalbi marinade, not: [jerky]}
    - gochujang / korean pepper paste / korean chili paste
    - {kind: kimchi, not: [ramen, noodle, chip, snack]}
    - ssamjang
    - gochugaru
    - {kind: tabletop grill / indoor grill / electric grill / smokeless grill, doubt: 2, not: [panini, sandwich, press, pellet, propane, air fryer, contact, camping, tailgate, patio]}
    - {kind: sesame oil, not: [massage, skin, hair, body, pulling]}
    - {kind: sesame seed, doubt: 2, not: [bun, bagel, candy, cracker, oil, bar, snack]}
    - {kind: dolsot / korean stone bowl, doubt: 2}
    - {kind: kitchen shears / kitchen scissors, doubt: 2, not: [herb, seafood, pizza, mini, poultry]}
    - {kind: chopsticks, doubt: 2, not: [hair]}
    - {kind: short grain rice / sushi rice / sticky rice, doubt: 2}
    - {kind: korean tongs / bbq tongs / cooking tongs / kitchen tongs, doubt: 2, not: [ice, sugar, salad, fireplace, toast, charcoal, pasta]}
    - {kind: soy sauce, doubt: 3}
    - {kind: roasted seaweed, doubt: 3, not: [sushi, wasabi]}
    - {kind: rice cooker, doubt: 4, not: [commercial]}
    - {kind: korean rice bowl / ceramic rice bowl / porcelain rice bowl / stainless rice bowl, doubt: 3, not: [washing]}
    - {kind: sauce dish / dipping bowl, doubt: 2, not: [bread, olive, chip, salsa, ketchup, clip]}
    - {kind: butane stove / portable burner, doubt: 2, not: [backpacking, ultralight, propane, incense]}
    - {kind: doenjang / soybean paste, doubt: 2}
    - {kind: pork belly / short rib, doubt: 3, not: [rind, snack, jerky]}
- title: Mezze Spread @ Little Plates to Share
  context: mediterranean and middle eastern dips and spices
  departments: [grocery, kitchen]
  kinds:
    - {kind: hummus, not: [chip, crisp]}
    - {kind: tahini, not: [chocolate, cookie, bar]}
    - {kind: pita / pita bread / flatbread / lavash, doubt: 2, not: [pizza, crust, cracker]}
    - {kind: kalamata olive / green olive / greek olive / pitted olive, doubt: 1}
    - feta
    - stuffed grape leaves / dolma
    - falafel / falafel mix
    - zaatar / za'atar
    - sumac
    - {kind: olive oil, doubt: 1, not: [tuna, sardine, anchovy, hair, skin, soap, mayonnaise, spray]}
    - bulgur / tabbouleh
    - {kind: harissa, doubt: 1}
    - pomegranate molasses
    - {kind: dip bowl / dipping bowl, doubt: 3, not: [soy, sushi, salsa, ketchup, clip, nail, christmas, football]}
    - {kind: pita chips, doubt: 1}
    - {kind: chickpeas / garbanzo beans, doubt: 1, not: [snack, puff, planting, flour, pasta]}
    - {kind: artichoke hearts, doubt: 1}
    - {kind: roasted red pepper, doubt: 1, not: [soup, dressing, sauce]}
    - {kind: baklava, doubt: 1}
    - {kind: pine nuts, doubt: 2}
    - tzatziki
    - halloumi
    - {kind: olive dish / mezze platter / meze platter, doubt: 2, not: [birthday, christmas, halloween]}
    - baba ganoush / baba ghanoush / labneh
- title: Tapas and Paella @ An Evening in Spain
  context: spanish ingredients and paella cookware
  departments: [grocery, kitchen]
  kinds:
    - paella pan
    - paella rice / bomba rice
    - {kind: saffron, doubt: 1, not: [tea, supplement, capsule, extract, bulb, soap]}
    - {kind: smoked paprika / spanish paprika / pimenton, doubt: 1, not: [chip, hungarian]}
    - {kind: chorizo, doubt: 2, not: [mexican, soy, breakfast]}
    - manchego
    - serrano ham / jamon / iberico ham
    - {kind: manzanilla olive / stuffed olive / green olive / spanish olive, doubt: 1, not: [greek, blue cheese, martini, castelvetrano]}
    - {kind: cazuela / tapas dish, doubt: 1}
    - {kind: piquillo pepper / roasted red pepper, doubt: 2}
    - sherry vinegar
    - {kind: marcona almond, doubt: 1}
    - {kind: anchovy fillet / anchovy, doubt: 1, not: [dried, sauce, bait, stock]}
    - {kind: spanish olive oil / arbequina olive oil / picual olive oil / extra virgin olive oil, doubt: 2, not: [tuna, sardine, anchovy, hair, skin, soap, mayonnaise, spray, greek, italian, tuscan, sicilian]}
    - {kind: sardine, doubt: 2, not: [bait, lure, mustard]}
    - {kind: appetizer plate / tapas plate, doubt: 3, not: [birthday, christmas, halloween, paper, disposable]}
    - {kind: sangria pitcher / sangria mix, doubt: 1}
    - paella seasoning
    - {kind: artichoke hearts, doubt: 4}
    - {kind: canned mussels / mussels escabeche / canned octopus / pulpo, doubt: 1}
    - {kind: cocktail pick / appetizer fork, doubt: 4, not: [party, umbrella, flag]}
    - {kind: quince paste, doubt: 1}
    - paella burner
- title: Soup Season @ Let It Simmer
  context: soup pots, bowls and soup ingredients
  departments: [kitchen, grocery]
  kinds:
    - {kind: stock pot / stockpot / soup pot, not: [brewing, crawfish, tamale, turkey fryer, canning, lobster]}
    - {kind: dutch oven / french oven / cocotte, doubt: 2, not: [camp, camping, mini, bread]}
    - {kind: ladle, doubt: 2, not: [punch, lead, melting, sauna, bath, gravy, canning, water]}
    - {kind: soup bowl / soup mug / soup crock, not: [noodle, instant, disposable]}
    - {kind: immersion blender / hand blender / stick blender, not: [frother, commercial]}
    - {kind: slow cooker, doubt: 2, not: [dip, mini]}
    - {kind: broth / chicken stock / beef stock / vegetable stock / vegetable broth, not: [protein powder, supplement, capsule]}
    - bouillon / stock cube / soup base
    - soup mix
    - soup spoon
    - tureen
    - bay leaves
    - {kind: split pea / pearl barley, not: [snack, crisp]}
    - {kind: oyster cracker / soup cracker / saltine, doubt: 1}
    - chicken noodle soup / tomato soup / canned soup / vegetable soup
    - {kind: lentils, doubt: 2, not: [chip, snack, pasta, sprouting, planting]}
    - {kind: egg noodle, doubt: 2, not: [chow mein, lo mein]}
    - {kind: diced tomato, doubt: 2}
    - soup maker
    - {kind: navy beans / cannellini beans / great northern beans, doubt: 2}
    - {kind: saucepan / sauce pan, doubt: 4}
    - {kind: soup thermos / insulated food jar, doubt: 2}
- title: Sunday Roast @ Carve and Pass the Gravy
  context: roasting pans and carving tools
  departments: [kitchen, grocery]
  kinds:
    - {kind: roasting pan / roasting tin / roaster, doubt: 1, not: [coffee, marshmallow, chestnut, nut, chile, corn, hot dog, garlic, jalapeno]}
    - {kind: meat thermometer / cooking thermometer / food thermometer, doubt: 1, not: [refrigerator, smoker, candy]}
    - {kind: carving knife / carving set / slicing knife / electric knife, doubt: 1, not: [whittling, pumpkin, fillet, craft, sculpting, linoleum]}
    - {kind: carving board, not: [linoleum, rubber, stamp]}
    - baster
    - gravy boat / sauce boat
    - roasting rack
    - {kind: potato masher, doubt: 1}
    - fat separator / gravy separator
    - {kind: butcher twine / cooking twine, doubt: 1}
    - {kind: gravy mix / gravy granules / brown gravy / turkey gravy, not: [sausage, biscuit, country]}
    - yorkshire pudding tin / popover pan
    - stuffing mix
    - {kind: serving platter / turkey platter / meat platter / oval platter, doubt: 2, not: [disposable, sushi, cheese, egg, chip, dessert, fish]}
    - {kind: dutch oven, doubt: 2, not: [camp, camping, bread]}
    - {kind: oven mitt / oven glove, doubt: 2, not: [christmas, halloween]}
    - {kind: basting brush, doubt: 2, not: [mop]}
    - {kind: carving fork / meat fork, doubt: 1}
    - {kind: baking dish / casserole dish, doubt: 3, not: [mini, pie, lasagna]}
    - {kind: vegetable peeler / potato peeler, doubt: 2}
    - {kind: poultry seasoning, doubt: 2}
    - {kind: horseradish / mint sauce, doubt: 2, not: [mustard, cheese, pickle, wasabi, root, planting, chip]}
    - {kind: oven bag / roasting bag, doubt: 1}
    - {kind: poultry shears, doubt: 1}
- title: Steak Night @ Seared to Perfection
  context: tools and seasonings for cooking steak
  departments: [kitchen, grocery]
  kinds:
    - steak knife
    - {kind: cast iron skillet / cast iron pan, not: [cornbread, muffin, loaf, pizza, crepe, wedge, biscuit, mini]}
    - {kind: grill pan, doubt: 1, not: [vegetable, basket, korean, disposable, replacement, grease, drip]}
    - {kind: steak seasoning / steak rub, not: [jerky]}
    - steak sauce
    - {kind: meat thermometer / instant read thermometer, not: [fever, forehead]}
    - {kind: meat tenderizer / meat mallet, doubt: 2, not: [commercial, cuber, attachment]}
    - {kind: sous vide cooker / immersion circulator, doubt: 2}
    - pepper mill / pepper grinder
    - ribeye / filet mignon / sirloin steak / strip steak
    - {kind: grill tongs / cooking tongs / kitchen tongs / steak tongs, doubt: 2, not: [ice, sugar, salad, toast, charcoal, pasta]}
    - {kind: splatter screen, doubt: 2}
    - {kind: flaky salt / sea salt flakes / kosher salt / sea salt grinder, doubt: 2, not: [chocolate, caramel, chip, pickling]}
    - {kind: peppercorn, doubt: 2, not: [dressing, sauce, sichuan, szechuan, jerky]}
    - {kind: carving board / meat cutting board / steak board, doubt: 2, not: [linoleum, rubber, flexible]}
    - {kind: worcestershire sauce, doubt: 1}
    - {kind: grill press / steak weight, doubt: 2, not: [panini, sandwich, smash, hamburger, electric, bacon, burger]}
    - steak marinade / chimichurri
    - {kind: basting brush, doubt: 4}
    - {kind: carving fork / meat fork, doubt: 3}
    - {kind: steak plate / sizzle platter, doubt: 1}
    - {kind: salt grinder / salt mill, doubt: 2}
- title: Seafood Feast @ Crack, Shuck, Dip
  context: seafood tools, pots and seasonings
  departments: [kitchen, grocery]
  kinds:
    - seafood cracker / lobster cracker / crab cracker
    - oyster knife / oyster shucker / clam knife
    - {kind: seafood fork / seafood pick / oyster fork / cocktail fork, doubt: 1, not: [disposable, plastic]}
    - seafood seasoning / crab boil
    - {kind: lobster pot / seafood steamer / clam steamer / seafood pot / crawfish pot, not: [trap, buoy]}
    - {kind: fillet knife / filleting knife, doubt: 2, not: [fishing, bait, electric]}
    - shrimp deveiner
    - {kind: fish spatula / fish turner, doubt: 1}
    - cocktail sauce
    - tartar sauce
    - {kind: butter warmer, doubt: 1, not: [candle, turkish]}
    - crab mallet
    - lobster tail / crab leg
    - {kind: lemon squeezer / citrus squeezer, doubt: 3, not: [electric, commercial]}
    - {kind: raw shrimp / cooked shrimp / jumbo shrimp, not: [chip, cracker, bait, dried]}
    - {kind: salmon fillet / cod fillet, doubt: 2, not: [can, canned, tin, pouch]}
    - sea scallop
    - {kind: crab meat / crabmeat, not: [imitation]}
    - {kind: cajun seasoning / creole seasoning, doubt: 2}
    - {kind: fish fry mix / fish breading, doubt: 1}
    - seafood scissors / seafood shears
    - lobster bib
    - {kind: oyster plate / fish platter, doubt: 1}
- title: Weekly Meal Prep @ Cook Once, Eat All Week
  context: batch cooking appliances and food storage containers
  departments: [kitchen, household]
  kinds:
    - meal prep container
    - {kind: glass food container / food storage container / food container, doubt: 1, not: [cereal, flour, pantry, spaghetti, bread, rice dispenser, dog, pet, baby]}
    - {kind: vegetable chopper / food chopper / onion chopper, not: [commercial]}
    - {kind: food processor, doubt: 2, not: [baby, commercial]}
    - {kind: kitchen scale / food scale, doubt: 1, not: [postal, jewelry, pocket, coffee]}
    - {kind: pressure cooker / multi cooker / multicooker, doubt: 2, not: [canner, canning]}
    - {kind: sheet pan / baking sheet, doubt: 2}
    - {kind: freezer bag / food storage bag, doubt: 1, not: [breast, mylar, bread, ice pack, insulated]}
    - {kind: vacuum sealer, doubt: 2, not: [clothes, wine, commercial]}
    - {kind: rice cooker, doubt: 1, not: [commercial]}
    - {kind: food label / freezer label, doubt: 1, not: [buffet, tent, party, spice, pantry]}
    - {kind: soup freezer tray, doubt: 1}
    - {kind: cutting board / chopping board, doubt: 2, not: [craft, sewing, rv, engraved, personalized, charcuterie]}
    - {kind: slow cooker, doubt: 2}
    - {kind: chef knife / santoku knife, doubt: 1}
    - {kind: mixing bowl / prep bowl, doubt: 1, not: [hair, facial, dental, mask]}
    - {kind: measuring cup, doubt: 2, not: [resin, epoxy, paint, medicine, jigger, shot]}
    - {kind: mandoline / vegetable slicer, doubt: 2, not: [commercial]}
    - {kind: bento box, doubt: 1, not: [kids]}
    - {kind: air fryer, doubt: 3}
    - {kind: aluminum foil / plastic wrap, doubt: 4, not: [hair, hookah, tape, pallet, moving, candy, shrink, nail]}
    - {kind: sauce container / dressing container, not: [squeeze, dispenser]}
    - {kind: salad spinner, doubt: 3}
- title: Home Canning @ Summer in a Jar
  context: canning jars and preserving supplies
  departments: [kitchen, grocery]
  kinds:
    - {kind: canning jar / mason jar / jelly jar / jam jar / preserving jar, doubt: 2, not: [handle, straw, light, mug, candle, plastic, solar, dispenser, oats, spice, bathroom, decor, shot]}
    - {kind: canning lid / mason jar lid / canning band, doubt: 1, not: [straw, pour, sprouting, pump, solar, shaker, bamboo]}
    - {kind: canner / canning pot / pressure canner, not: [beer, seamer]}
    - jar lifter
    - canning funnel / wide mouth funnel
    - {kind: pectin, not: [supplement, capsule, modified, lozenge, drops]}
    - pickling salt / canning salt
    - pickling spice
    - {kind: food mill, doubt: 2}
    - canning rack
    - {kind: canning label / jar label, doubt: 1, not: [spice, pantry, candle, cosmetic]}
    - {kind: fermentation weight / fermentation crock / fermentation kit, doubt: 3, not: [beer, wine, kombucha]}
    - {kind: cheesecloth / cheese cloth, doubt: 3, not: [halloween, runner, wedding, cleaning]}
    - {kind: cherry pitter, doubt: 3}
    - {kind: stock pot / stockpot, doubt: 3, not: [crawfish, tamale, turkey fryer]}
    - {kind: canning ladle / stainless steel ladle, doubt: 3, not: [punch, gravy, wok, lead, slotted]}
    - {kind: white vinegar / pickling vinegar, doubt: 1, not: [cleaning, wine, balsamic, rice, industrial]}
    - canning kit
    - {kind: candy thermometer / jam thermometer, doubt: 2}
    - {kind: citric acid, doubt: 2, not: [bath bomb, descaler, cleaner]}
    - {kind: canning jar wrench / canning jar opener, doubt: 1}
    - {kind: apple peeler / apple corer, doubt: 4}
    - jelly strainer / jelly bag
- title: Fondue Evening @ Dip In Together
  context: fondue pots, raclette grills and melting cheese
  departments: [kitchen, grocery]
  season: winter
  kinds:
    - fondue pot / fondue set / fondue maker
    - fondue fork
    - {kind: raclette grill / raclette maker, doubt: 3}
    - gruyere
    - {kind: emmental / emmentaler / swiss cheese, doubt: 2, not: [cracker, spread, wedge, powder, plant]}
    - fondue plate
    - {kind: cornichon / gherkin, doubt: 2}
    - {kind: baguette, doubt: 1, not: [diamond, ring, bag, crisp, chip]}
    - {kind: melting chocolate / dipping chocolate / melting wafers / chocolate melts, doubt: 1}
    - {kind: chocolate fountain, doubt: 3}
    - {kind: cheese grater, doubt: 3}
    - {kind: raclette cheese, doubt: 1}
    - {kind: fondue skewer, doubt: 1}
    - {kind: fondue dipping bowl / fondue sauce bowl, doubt: 1, not: [soy, sushi, olive, ketchup, clip, disposable]}
    - {kind: marshmallow, doubt: 4, not: [cereal, bar, creme, root, egg, cocoa, dehydrated, mini, treat, candy, fluff]}
    - {kind: bread basket, doubt: 4, not: [proofing, banneton]}
    - {kind: fondue cheese / fontina, doubt: 1}
    - fondue fuel / fondue burner
- title: Big Salad Days @ Crisp, Tossed and Dressed
  context: salad tools, dressings and toppings
  departments: [kitchen, grocery]
  kinds:
    - {kind: salad spinner, not: [commercial]}
    - {kind: salad bowl, not: [disposable]}
    - salad server / salad tongs / salad hands
    - salad dressing / vinaigrette / ranch dressing / caesar dressing / italian dressing
    - crouton
    - {kind: balsamic vinegar / balsamic glaze, doubt: 1}
    - {kind: olive oil, doubt: 2, not: [tuna, sardine, anchovy, hair, skin, soap, mayonnaise, spray]}
    - {kind: dressing shaker / cruet / dressing bottle / oil vinegar dispenser, doubt: 1, not: [essential, sprayer, hair, soy, church]}
    - {kind: mandoline / vegetable slicer, doubt: 1, not: [commercial]}
    - salad chopper / lettuce knife
    - {kind: salad topping / bacon bits, doubt: 1}
    - {kind: spiralizer, doubt: 4}
    - {kind: lettuce / salad greens / spring mix, doubt: 1, not: [seed, knife]}
    - {kind: avocado slicer, doubt: 2}
    - {kind: salad plate, doubt: 1, not: [paper, disposable, christmas, halloween]}
    - {kind: salad fork, doubt: 1}
    - {kind: red wine vinegar / white wine vinegar, doubt: 1}
    - {kind: vegetable peeler, doubt: 3, not: [electric, commercial]}
    - {kind: vegetable chopper, doubt: 2}
    - {kind: sliced almonds / glazed pecans, doubt: 2, not: [cereal, chocolate]}
    - {kind: dried cranberry, doubt: 2, not: [chocolate, trail mix, yogurt]}
    - {kind: feta / crumbled blue cheese, doubt: 2}
    - {kind: egg slicer, doubt: 2}
    - {kind: salad container, doubt: 1}

# Model-written starter scenes: travel.
- title: Long-Haul Flight @ Arrive Well Rested
  context: travel comfort accessories for the plane
  departments: [luggage, electronics, health, home]
  kinds:
    - {kind: travel pillow / travel neck pillow / airplane pillow, not: [baby, camping, backpacking, toddler, seatbelt]}
    - {kind: sleep mask / sleeping eye mask / travel eye mask / blackout eye mask, not: [cream, gel, lip, overnight, cpap, apnea, collagen, hydrating]}
    - {kind: noise cancelling headphone / noise canceling headphone, doubt: 1, not: [gaming, shooting, mowing, call center, trucker]}
    - {kind: earplug / ear plug, doubt: 2, not: [swimming, shooting, gauge, dust, swim, piercing, tunnel, concert, construction, corded]}
    - {kind: compression sock / flight sock / compression stocking, doubt: 1, not: [soccer, baseball, ski, plantar]}
    - {kind: travel blanket, doubt: 1, not: [picnic, 12v, camping, stroller]}
    - {kind: airplane footrest / foot hammock, doubt: 1}
    - {kind: power bank / portable charger, doubt: 2, not: [ev, jump, solar]}
    - {kind: airplane phone holder, not: [yoke]}
    - airplane headphone adapter / airplane bluetooth transmitter
    - carry on luggage / cabin suitcase / underseat bag / carry on suitcase / carry on spinner / underseat luggage
    - {kind: e reader / ereader, doubt: 1}
    - travel slipper
    - clear toiletry bag / tsa toiletry bag
    - {kind: noise cancelling earbud, doubt: 1}
    - {kind: passport holder, doubt: 1}
    - inflatable foot rest
    - airplane tray cover
    - {kind: travel seat cushion, doubt: 1, not: [stadium, motorcycle, stroller, wheelchair]}
    - {kind: collapsible water bottle, doubt: 2, not: [gallon, running]}
    - {kind: melatonin / jet lag remedy, doubt: 3, not: [kids, children, lotion, bath]}
    - {kind: luggage cup holder, doubt: 1}
    - {kind: travel toothbrush, doubt: 1}
- title: Packing for Vacation @ A Place for Everything
  context: suitcases and travel packing organizers
  departments: [luggage, home, beauty]
  kinds:
    - {kind: suitcase / spinner luggage / luggage set / hardside luggage / softside luggage / rolling luggage, not: [decorative, doll, record, turntable, favor, solar, paperboard]}
    - packing cube / packing organizer / luggage organizer
    - {kind: toiletry bag / wash bag / dopp kit / toiletry kit, not: [laundry, lingerie, delicates]}
    - {kind: travel bottle / travel size container, not: [water, insulated, formula, bidet]}
    - luggage tag / baggage tag
    - luggage scale
    - {kind: travel shoe bag / shoe bag, not: [golf, bowling, cleat, dance, washing]}
    - travel laundry bag
    - travel compression bag
    - {kind: luggage strap, not: [motorcycle, bike, roof]}
    - luggage lock / tsa lock
    - travel jewelry case / travel jewellery box / travel jewelry organizer / travel jewelry box / jewelry roll
    - {kind: travel makeup bag / travel cosmetic bag / makeup bag / cosmetic bag, doubt: 1}
    - toothbrush case / toothbrush cover
    - luggage cover / suitcase cover
    - travel duffel / travel duffle
    - {kind: garment bag, doubt: 1, not: [storage, laundry, dry cleaning, dance]}
    - passport holder
    - travel cable organizer / electronics organizer
    - travel pill organizer
    - travel soap case / travel soap box
    - {kind: travel hanger, not: [car, hammock]}
    - {kind: travel underwear organizer, doubt: 1}
    - luggage handle wrap
- title: Business Trip @ Land Ready to Work
  context: business travel luggage and portable work accessories
  departments: [luggage, electronics, office, home]
  kinds:
    - {kind: carry on luggage / cabin suitcase / carry on suitcase / carry on spinner, doubt: 1}
    - {kind: travel garment bag / suit carrier / suit garment bag / garment duffel, not: [dance, wedding]}
    - {kind: laptop backpack / business backpack, doubt: 2}
    - {kind: briefcase / laptop bag / rolling laptop case / laptop messenger bag / laptop tote, doubt: 2, not: [tool, gun, poker, grill]}
    - {kind: travel steamer / travel iron / handheld garment steamer, not: [curling, hair, flat, facial, food, soldering]}
    - cable organizer bag / electronics organizer / tech pouch
    - {kind: power bank / portable charger, doubt: 2, not: [ev, jump, solar]}
    - {kind: travel charger, doubt: 3, not: [battery, camera, toothbrush, ev, shaver]}
    - {kind: padfolio, doubt: 1}
    - {kind: business card holder / business card case, doubt: 1, not: [desk, desktop, wall, display]}
    - {kind: portable monitor, doubt: 1, not: [blood, heart, ekg, oxygen, air quality, camera, gaming]}
    - presentation clicker / wireless presenter / presentation remote
    - {kind: dopp kit / toiletry bag, doubt: 2}
    - travel mouse / portable wireless mouse
    - travel tie case
    - {kind: laptop sleeve, doubt: 2}
    - {kind: luggage tag, doubt: 3}
    - {kind: travel adapter, not: [cpap, stroller, rv]}
    - {kind: noise cancelling headphone, doubt: 2, not: [kids, shooting, gaming]}
    - packing folder / packing cube
    - {kind: passport holder, doubt: 2}
    - {kind: portable laptop stand, doubt: 1}
    - {kind: travel umbrella, doubt: 2, not: [beach, kids, stroller]}
    - {kind: mobile hotspot, doubt: 2}
- title: Traveling Abroad @ Passport at the Ready
  context: international travel documents, adapters and security
  departments: [luggage, electronics, books, clothing]
  kinds:
    - passport holder / passport cover / passport wallet / passport case
    - {kind: travel adapter / travel adaptor / international plug adapter / european plug adapter, not: [cpap, stroller, rv]}
    - {kind: money belt / neck wallet / neck pouch, not: [cooling, badge]}
    - {kind: voltage converter / travel converter, doubt: 1, not: [dc, buck, 12v, golf, module, 5000w]}
    - travel document organizer / travel wallet / travel document holder
    - phrasebook / phrase book
    - {kind: language translator, doubt: 1}
    - international sim card / travel sim card
    - luggage lock / tsa lock
    - luggage tag
    - {kind: rfid sleeve / rfid blocking card, doubt: 1}
    - {kind: luggage tracker, doubt: 1}
    - {kind: travel guide / travel guidebook, doubt: 2}
    - {kind: travel power strip, doubt: 1}
    - {kind: suitcase / spinner luggage, doubt: 1, not: [decorative, record, turntable, favor, solar]}
    - {kind: luggage scale, doubt: 1}
    - {kind: travel pillow, doubt: 1, not: [camping, backpacking, toddler]}
    - {kind: packing cube, doubt: 1}
    - {kind: anti theft bag, doubt: 2, not: [bike, motorcycle]}
    - {kind: power bank / portable charger, doubt: 2, not: [ev, jump]}
    - {kind: luggage strap, doubt: 2, not: [motorcycle, bike, roof]}
- title: Weekend Getaway @ Two Nights, One Bag
  context: overnight bags and travel size toiletries
  departments: [luggage, clothing, beauty, health]
  kinds:
    - weekender bag / overnight bag / weekender / weekend bag
    - {kind: travel duffel / travel duffle / holdall / duffel bag / duffle bag, doubt: 2, not: [hockey, baseball, tactical, equipment, tool, moving]}
    - {kind: toiletry bag / dopp kit / wash bag / toiletry kit, not: [laundry, lingerie, delicates]}
    - {kind: makeup bag / cosmetic bag, doubt: 2, not: [bulk]}
    - travel toothbrush
    - travel size shampoo
    - travel hair dryer
    - {kind: perfume atomizer / perfume atomiser / refillable perfume bottle, doubt: 1}
    - {kind: travel mirror / compact mirror, doubt: 2, not: [car, trailer, towing, bulk]}
    - travel hair brush / folding hairbrush
    - travel razor / travel shaver
    - travel size toothpaste
    - {kind: travel pill case / travel pill organizer, doubt: 1}
    - {kind: travel tote, doubt: 2, not: [sewing, knitting, diaper, cooler]}
    - {kind: carry on luggage / carry on suitcase, doubt: 1}
    - {kind: travel backpack, doubt: 2, not: [diaper, tactical, camera, cooler]}
    - {kind: travel bottle, not: [water, insulated, formula, bidet]}
    - travel jewelry case / jewelry roll
    - travel size deodorant
    - {kind: shoe bag, doubt: 2, not: [golf, bowling, cleat, dance, washing]}
    - {kind: dry shampoo, doubt: 4}
    - travel flat iron / mini flat iron
- title: City Sightseeing @ See It All on Foot
  context: day bags and comforts for city travel
  departments: [luggage, clothing, electronics, books]
  kinds:
    - {kind: anti theft backpack / anti theft bag, doubt: 1}
    - {kind: crossbody bag / sling bag / sling backpack / crossbody purse, doubt: 2, not: [evening, tactical, diaper, fishing, concealed, pickleball, tennis, clutch]}
    - {kind: walking shoe, doubt: 1, not: [baby, toddler, hiking, surgical, cast, water]}
    - {kind: travel umbrella / compact umbrella / folding umbrella, not: [beach, patio, stroller, chair]}
    - {kind: compact camera / point shoot camera, doubt: 2, not: [security, spy, dash, backup]}
    - {kind: selfie stick, doubt: 1}
    - {kind: city guide / city map / travel guide, doubt: 3, not: [wall, framed, print, canvas]}
    - {kind: power bank / portable charger, doubt: 1, not: [ev, jump]}
    - {kind: packable daypack / foldable backpack / daypack / packable backpack, doubt: 1, not: [hunting, tactical, hydration]}
    - {kind: fanny pack / bum bag / belt bag / waist pack, doubt: 1, not: [tool, tactical, fishing, nurse, concealed, treat]}
    - {kind: packable rain jacket, doubt: 1}
    - {kind: sunglasses, doubt: 2, not: [cycling, ski, safety, baby, fishing, motorcycle, shooting, party, baseball]}
    - {kind: travel journal, doubt: 2}
    - {kind: phone lanyard, doubt: 2}
    - {kind: rfid wallet, doubt: 3}
    - {kind: money belt, doubt: 1}
    - {kind: sun hat / bucket hat, doubt: 3}
    - {kind: collapsible water bottle, doubt: 1, not: [gallon]}
    - {kind: instant camera, doubt: 3}
    - {kind: phone tripod, doubt: 3}
    - {kind: portable fan / handheld fan, doubt: 3, not: [tent, camping, stroller, floor, desk, car, jobsite, wedding]}
    - {kind: camera strap, doubt: 3, not: [trail, head, chest]}
- title: Hostel Hopping @ The World in a Backpack
  context: budget backpacker travel accessories
  departments: [luggage, outdoors, sports]
  kinds:
    - {kind: travel backpack / travel rucksack / backpacking backpack / carry on backpack, doubt: 1, not: [diaper, camera, cooler, business, rolling]}
    - {kind: travel towel / quick dry towel / microfiber towel, doubt: 2, not: [golf, car, cleaning, kitchen, dish, hair, detailing, bowling]}
    - sleeping bag liner / travel sheet
    - {kind: padlock / combination lock / luggage lock / tsa lock, doubt: 4, not: [bike, gun, trailer, lockout, gate, shed, door, disc, storage unit]}
    - hanging toiletry bag / toiletry bag
    - packing cube
    - money belt / neck wallet
    - travel clothesline / travel washing line
    - {kind: shower shoe / shower sandal, doubt: 1}
    - {kind: sleep mask, doubt: 2, not: [cpap, cream, lip, overnight, collagen]}
    - {kind: earplug / ear plug, doubt: 2, not: [swimming, shooting, swim, piercing, tunnel, gauge, construction, corded]}
    - {kind: collapsible water bottle, doubt: 2}
    - {kind: travel soap case / soap sheet, doubt: 1}
    - {kind: travel mosquito net, doubt: 2}
    - {kind: travel cutlery / travel utensil, doubt: 1}
    - {kind: travel adapter, doubt: 2, not: [cpap, stroller, rv]}
    - {kind: headlamp, doubt: 3, not: [assembly, bulb, halogen, driver, passenger, hard hat, hunting]}
    - {kind: travel pillow, doubt: 2}
    - {kind: travel laundry bag, doubt: 1}
    - {kind: backpack rain cover, doubt: 1}
    - packable daypack
    - {kind: travel bottle, doubt: 2, not: [formula, bidet]}
    - {kind: compression sack / stuff sack, doubt: 2}
    - {kind: passport holder, doubt: 1}
- title: Cruise Vacation @ All Aboard for Sunshine
  context: cruise ship travel accessories and resort wear
  departments: [luggage, clothing, health, home]
  kinds:
    - cruise luggage tag
    - cruise lanyard
    - motion sickness band / motion sickness patch / sea sickness wristband / motion sickness relief / anti nausea wristband
    - cruise power strip
    - {kind: beach towel clip / towel band / towel clip, doubt: 1, not: [kitchen, dish, surgical, backhaus, golf]}
    - cruise door magnet / cruise door decoration
    - {kind: waterproof phone pouch / waterproof phone case, doubt: 2}
    - {kind: hawaiian shirt, doubt: 1}
    - {kind: sundress / beach dress, doubt: 1, not: [baby, toddler]}
    - {kind: swimsuit cover up / kaftan / beach cover up / sarong, doubt: 1}
    - {kind: sun hat / straw hat, doubt: 3, not: [hard, fishing, gardening, costume]}
    - {kind: beach tote / beach bag, doubt: 1}
    - cruise magnetic hook
    - cruise shirt / cruise tee
    - {kind: sunscreen, doubt: 1, not: [window, shade, windshield]}
    - {kind: passport holder, doubt: 1}
    - {kind: hanging toiletry bag, doubt: 1}
    - {kind: water shoe, doubt: 3, not: [wading]}
    - {kind: suitcase, doubt: 1, not: [decorative, record, turntable, favor, solar]}
- title: Going on Safari @ Into the Wild Places
  context: safari and tropical travel clothing and protection
  departments: [outdoors, clothing, electronics, health]
  not: [costume, baby, party]
  kinds:
    - {kind: safari hat / boonie hat / bush hat / wide brim sun hat, doubt: 1}
    - {kind: binocular, doubt: 1, not: [toy, opera, microscope, astronomy, marine, loupe, kids]}
    - {kind: safari shirt / hiking shirt, doubt: 1}
    - convertible pant / zip off trouser / hiking pant / safari pant
    - {kind: insect repellent / mosquito repellent / bug spray, doubt: 2, not: [yard, plant, ultrasonic, garden, lawn, plug]}
    - {kind: mosquito net, doubt: 3, not: [stroller, crib, door, canopy, window, patio, gazebo, garden, umbrella, car]}
    - {kind: safari vest / safari jacket, doubt: 1, not: [kids]}
    - {kind: telephoto lens, doubt: 2, not: [phone, cctv, iphone, clip]}
    - {kind: sunscreen / sun cream / sunblock, doubt: 1, not: [window, shade, windshield]}
    - {kind: mosquito head net / head net, doubt: 2}
    - {kind: first aid kit, doubt: 2, not: [osha, ansi, cabinet, office, workplace]}
    - {kind: filtered water bottle / water purifier bottle, doubt: 3}
    - {kind: bite relief, doubt: 2}
    - camera bean bag
    - {kind: hiking boot / hiking shoe, doubt: 2, not: [snow, insulated, winter, steel toe]}
    - {kind: polarized sunglasses, doubt: 2}
    - {kind: neck gaiter, doubt: 3, not: [fleece, winter, ski, thermal]}
    - {kind: daypack, doubt: 2}
    - {kind: headlamp, doubt: 3, not: [assembly, bulb, halogen, driver, passenger, hard hat]}
    - {kind: sun protection shirt / upf shirt, doubt: 2}
    - {kind: monocular, doubt: 2, not: [microscope, golf]}
    - {kind: camera backpack, doubt: 3}

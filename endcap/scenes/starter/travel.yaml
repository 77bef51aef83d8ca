# Model-written starter scenes: travel.
- title: Long-Haul Flight @ Arrive Well Rested
  context: travel comfort accessories for the plane
  departments: [luggage, electronics, health, home]
  kinds:
    - {kind: travel pillow / travel neck pillow / airplane pillow, not: [baby, camping, backpacking, toddler, seatbelt, foot, pillowcase, cpap]}
    - {kind: sleep mask / sleeping eye mask / travel eye mask / blackout eye mask, not: [cream, gel, lip, overnight, cpap, apnea, collagen, hydrating]}
    - {kind: noise cancelling headphone / noise canceling headphone, doubt: 1, not: [gaming, shooting, mowing, call center, trucker, safety, aviation, pilot, replacement]}
    - {kind: earplug / ear plug, doubt: 2, not: [swimming, shooting, gauge, dust, swim, piercing, tunnel, concert, construction, corded, musician, motorcycle, fidelity, industrial, dispenser]}
    - {kind: compression sock / flight sock / compression stocking, doubt: 1, not: [soccer, baseball, ski, plantar, hockey, football, anti embolism]}
    - {kind: travel blanket, doubt: 1, not: [picnic, 12v, camping, stroller]}
    - {kind: airplane footrest / foot hammock, doubt: 1, not: [toddler]}
    - {kind: power bank / portable battery charger / external battery pack, doubt: 2, not: [ev, jump, solar, wall charger, camera, aa, power station, car battery]}
    - {kind: airplane phone holder, not: [yoke]}
    - airplane headphone adapter / airplane bluetooth transmitter
    - carry on luggage / cabin suitcase / underseat bag / carry on suitcase / carry on spinner / underseat luggage
    - {kind: e reader / ereader, doubt: 1, not: [replacement]}
    - travel slipper
    - clear toiletry bag / tsa toiletry bag
    - {kind: noise cancelling earbud, doubt: 1}
    - {kind: passport holder, doubt: 1, not: [hard drive, badge]}
    - inflatable foot rest
    - airplane tray cover
    - {kind: travel seat cushion, doubt: 1, not: [stadium, motorcycle, stroller, wheelchair]}
    - {kind: collapsible water bottle, doubt: 2, not: [gallon, running]}
    - {kind: melatonin / jet lag remedy, doubt: 3, not: [kids, children, lotion, bath]}
    - {kind: luggage cup holder, doubt: 1}
    - {kind: travel toothbrush, doubt: 2, not: [bulk]}
- title: Packing for Vacation @ A Place for Everything
  context: suitcases and travel packing organizers
  departments: [luggage, home, beauty]
  kinds:
    - {kind: suitcase / spinner luggage / luggage set / hardside luggage / softside luggage / rolling luggage, not: [decorative, doll, record, turntable, favor, solar, paperboard, replacement, miniature]}
    - packing cube / packing organizer / luggage organizer
    - {kind: toiletry bag / wash bag / dopp kit / toiletry kit, not: [laundry, lingerie, delicates]}
    - {kind: travel bottle / travel size container, not: [water, insulated, formula, bidet]}
    - {kind: luggage tag / baggage tag, not: [laminating, lamination, glossy pouch, sublimation, favor]}
    - luggage scale
    - {kind: travel shoe bag / shoe bag, not: [golf, bowling, cleat, dance, washing, cycling, ski, soccer]}
    - travel laundry bag
    - travel compression bag
    - {kind: luggage strap, not: [motorcycle, bike, roof]}
    - {kind: luggage lock / tsa lock, not: [motorcycle]}
    - travel jewelry case / travel jewellery box / travel jewelry organizer / travel jewelry box / jewelry roll
    - {kind: travel makeup bag / travel cosmetic bag / makeup bag / cosmetic bag, doubt: 1, not: [bridesmaid, bulk, sublimation]}
    - toothbrush case / toothbrush cover
    - {kind: luggage cover / suitcase cover, not: [motorcycle, cargo, trunk]}
    - travel duffel / travel duffle
    - {kind: garment bag, doubt: 1, not: [storage, laundry, dry cleaning, dance]}
    - {kind: passport holder, not: [hard drive]}
    - {kind: travel cable organizer / electronics organizer, not: [desk, wall, drawer]}
    - {kind: travel pill organizer, doubt: 1}
    - travel soap case / travel soap box
    - {kind: travel hanger, not: [car, hammock, trailer]}
    - {kind: travel underwear organizer, doubt: 1}
    - luggage handle wrap
- title: Business Trip @ Land Ready to Work
  context: business travel luggage and portable work accessories
  departments: [luggage, electronics, office, home]
  kinds:
    - {kind: carry on luggage / cabin suitcase / carry on suitcase / carry on spinner, doubt: 1, not: [kids, toddler, ride on, cartoon]}
    - {kind: travel garment bag / suit carrier / suit garment bag / garment duffel, not: [dance, wedding]}
    - {kind: laptop backpack / business backpack, doubt: 2, not: [kids, gaming, tactical, diaper]}
    - {kind: briefcase / laptop bag / rolling laptop case / laptop messenger bag / laptop tote, doubt: 2, not: [tool, gun, poker, grill, skull, cartoon, kids, tactical]}
    - {kind: travel steamer / travel iron / handheld garment steamer, not: [curling, hair, flat, facial, food, soldering]}
    - cable organizer bag / electronics organizer / tech pouch
    - {kind: power bank / portable battery charger / external battery pack, doubt: 2, not: [ev, jump, solar, wall charger, camera, aa, power station, car battery]}
    - {kind: usb c travel charger / multi port travel charger / laptop travel charger / gan charger, doubt: 2, not: [battery, camera, toothbrush, ev, shaver]}
    - {kind: padfolio, doubt: 1}
    - {kind: business card holder / business card case, doubt: 1, not: [desk, desktop, wall, display]}
    - {kind: portable monitor, doubt: 1, not: [blood, heart, ekg, oxygen, air quality, camera, gaming, baby, glucose, fetal, in ear, studio, speaker]}
    - presentation clicker / wireless presenter / presentation remote
    - {kind: dopp kit / toiletry bag, doubt: 2, not: [kids, bridesmaid]}
    - travel mouse / portable wireless mouse
    - travel tie case
    - {kind: laptop sleeve, doubt: 2, not: [skull, cartoon, kids]}
    - {kind: luggage tag, doubt: 3, not: [laminating, glossy pouch, kids, cruise, funny, favor]}
    - {kind: travel adapter, not: [cpap, stroller, rv]}
    - {kind: noise cancelling headphone, doubt: 2, not: [kids, shooting, gaming]}
    - packing folder / packing cube
    - {kind: passport holder, doubt: 2, not: [hard drive, kids]}
    - {kind: portable laptop stand, doubt: 1}
    - {kind: travel umbrella, doubt: 2, not: [beach, kids, stroller]}
    - {kind: mobile hotspot, doubt: 2}
- title: Traveling Abroad @ Passport at the Ready
  context: international travel documents, adapters and security
  departments: [luggage, electronics, books, clothing]
  kinds:
    - {kind: passport holder / passport cover / passport wallet / passport case, not: [hard drive, ssd]}
    - {kind: international travel adapter / universal travel adapter / world travel adapter / travel plug adapter / travel adaptor / international plug adapter / european plug adapter, not: [cpap, stroller, rv]}
    - {kind: money belt / neck wallet / neck pouch, not: [cooling, badge, vendor, apron, coin changer]}
    - {kind: voltage converter / travel converter, doubt: 1, not: [dc, buck, 12v, golf, module, 5000w, 3000w, 3000 watt, 5000 watt, phase]}
    - travel document organizer / travel wallet / travel document holder
    - phrasebook / phrase book
    - {kind: language translator, doubt: 1}
    - international sim card / travel sim card
    - luggage lock / tsa lock
    - {kind: luggage tag, not: [laminating, glossy pouch, sublimation, favor]}
    - {kind: rfid sleeve / rfid blocking card, doubt: 1}
    - {kind: luggage tracker, doubt: 1}
    - {kind: travel guide / travel guidebook, doubt: 2, not: [rv, national park, road trip, hitchhiker]}
    - {kind: travel power strip, doubt: 1, not: [rv]}
    - {kind: suitcase / spinner luggage, doubt: 1, not: [decorative, record, turntable, favor, solar, replacement, doll, miniature]}
    - {kind: luggage scale, doubt: 1}
    - {kind: travel pillow, doubt: 1, not: [camping, backpacking, toddler]}
    - {kind: packing cube, doubt: 1}
    - {kind: anti theft bag, doubt: 2, not: [bike, motorcycle]}
    - {kind: power bank / portable battery charger / external battery pack, doubt: 2, not: [ev, jump, wall charger, camera, aa, power station, car battery]}
    - {kind: luggage strap, doubt: 2, not: [motorcycle, bike, roof]}
- title: Weekend Getaway @ Two Nights, One Bag
  context: overnight bags and travel size toiletries
  departments: [luggage, clothing, beauty, health]
  kinds:
    - {kind: weekender bag / overnight bag / weekend bag / weekender tote / weekender duffel, not: [diaper]}
    - {kind: travel duffel / travel duffle / holdall / duffel bag / duffle bag, doubt: 2, not: [hockey, baseball, tactical, equipment, tool, moving, football, ski, scuba, military, extra large, cricket]}
    - {kind: toiletry bag / dopp kit / wash bag / toiletry kit, not: [laundry, lingerie, delicates]}
    - {kind: makeup bag / cosmetic bag, doubt: 2, not: [bulk, bridesmaid, sublimation, train case]}
    - {kind: travel toothbrush, not: [bulk]}
    - {kind: travel size shampoo, not: [bulk, hotel, dog]}
    - travel hair dryer
    - {kind: perfume atomizer / perfume atomiser / refillable perfume bottle, doubt: 1, not: [bulk, sample, vintage, bulb]}
    - {kind: travel mirror / compact mirror, doubt: 2, not: [car, trailer, towing, bulk, favor, sublimation]}
    - travel hair brush / folding hairbrush
    - travel razor / travel shaver
    - {kind: travel size toothpaste, not: [bulk]}
    - {kind: travel pill case / travel pill organizer, doubt: 1}
    - {kind: travel tote, doubt: 2, not: [sewing, knitting, diaper, cooler]}
    - {kind: carry on luggage / carry on suitcase, doubt: 1}
    - {kind: travel backpack, doubt: 2, not: [diaper, tactical, camera, cooler]}
    - {kind: travel bottle, not: [water, insulated, formula, bidet]}
    - travel jewelry case / jewelry roll
    - travel size deodorant
    - {kind: shoe bag, doubt: 2, not: [golf, bowling, cleat, dance, washing, cycling, ski, soccer]}
    - {kind: travel size dry shampoo / mini dry shampoo, doubt: 1, not: [dog, pet]}
    - travel flat iron / mini flat iron
- title: City Sightseeing @ See It All on Foot
  context: day bags and comforts for city travel
  departments: [luggage, clothing, electronics, books]
  kinds:
    - {kind: anti theft backpack / anti theft bag, doubt: 1, not: [motorcycle, bike]}
    - {kind: crossbody bag / sling bag / sling backpack / crossbody purse, doubt: 2, not: [evening, tactical, diaper, fishing, concealed, pickleball, tennis, clutch, laptop, pc, weekender, gym]}
    - {kind: walking shoe, doubt: 1, not: [baby, toddler, hiking, surgical, cast, water, safety, steel toe]}
    - {kind: travel umbrella / compact umbrella / folding umbrella, not: [beach, patio, stroller, chair]}
    - {kind: compact camera / point shoot camera, doubt: 2, not: [security, spy, dash, backup, webcam, trail, inspection]}
    - {kind: selfie stick, doubt: 1}
    - {kind: city guide / city map / travel guide, doubt: 3, not: [wall, framed, print, canvas, poster, puzzle, decor, art]}
    - {kind: power bank / portable battery charger / external battery pack, doubt: 1, not: [ev, jump, wall charger, camera, aa, power station, car battery]}
    - {kind: packable daypack / foldable backpack / daypack / packable backpack, doubt: 1, not: [hunting, tactical, hydration]}
    - {kind: fanny pack / bum bag / belt bag / waist pack, doubt: 1, not: [tool, tactical, fishing, nurse, concealed, treat, hobo, hunting]}
    - {kind: packable rain jacket, doubt: 1}
    - {kind: sunglasses, doubt: 2, not: [cycling, ski, safety, baby, fishing, motorcycle, shooting, party, baseball]}
    - {kind: travel journal, doubt: 2}
    - {kind: phone lanyard, doubt: 2}
    - {kind: rfid wallet, doubt: 3}
    - {kind: money belt, doubt: 1}
    - {kind: sun hat / bucket hat, doubt: 3, not: [fishing, hard hat, gardening, baby, hunting]}
    - {kind: collapsible water bottle, doubt: 1, not: [gallon]}
    - {kind: instant camera, doubt: 3}
    - {kind: phone tripod, doubt: 3, not: [ring light, desk, overhead]}
    - {kind: handheld fan / neck fan / personal mini fan, doubt: 3, not: [tent, camping, stroller, floor, desk, car, jobsite, wedding, laptop, favor, feather]}
    - {kind: camera strap, doubt: 4, not: [trail, head, chest, floating, float, underwater, harness, dive]}
- title: Hostel Hopping @ The World in a Backpack
  context: budget backpacker travel accessories
  departments: [luggage, outdoors, sports]
  kinds:
    - {kind: travel backpack / travel rucksack / backpacking backpack / carry on backpack, doubt: 1, not: [diaper, camera, cooler, business, rolling]}
    - {kind: travel towel / quick dry camping towel / microfiber travel towel / backpacking towel, doubt: 1, not: [golf, car, cleaning, kitchen, dish, hair, detailing, bowling]}
    - {kind: sleeping bag liner / travel sheet, not: [crib, baby, detergent]}
    - {kind: travel padlock / locker padlock / luggage lock / tsa lock, doubt: 1, not: [bike, gun, trailer, lockout, gate, shed, door, disc, storage unit]}
    - hanging toiletry bag / toiletry bag
    - packing cube
    - money belt / neck wallet
    - travel clothesline / travel washing line
    - {kind: shower shoe / shower sandal, doubt: 1}
    - {kind: sleep mask, doubt: 2, not: [cpap, cream, lip, overnight, collagen]}
    - {kind: earplug / ear plug, doubt: 2, not: [swimming, shooting, swim, piercing, tunnel, gauge, construction, corded, musician, motorcycle, industrial, dispenser]}
    - {kind: collapsible water bottle, doubt: 2}
    - {kind: travel soap case / soap sheet, doubt: 1}
    - {kind: travel mosquito net, doubt: 2, not: [crib, stroller, baby]}
    - {kind: travel cutlery / travel utensil, doubt: 1}
    - {kind: travel adapter, doubt: 2, not: [cpap, stroller, rv]}
    - {kind: headlamp, doubt: 3, not: [assembly, bulb, halogen, driver, passenger, hard hat, hunting, car, motorcycle, mining, surgical]}
    - {kind: travel pillow, doubt: 2, not: [toddler, baby, foot]}
    - {kind: travel laundry bag, doubt: 1}
    - {kind: backpack rain cover, doubt: 1}
    - packable daypack
    - {kind: travel bottle, doubt: 2, not: [formula, bidet]}
    - {kind: compression sack / stuff sack, doubt: 2}
    - {kind: passport holder, doubt: 1, not: [hard drive]}
- title: Cruise Vacation @ All Aboard for Sunshine
  context: cruise ship travel accessories and resort wear
  departments: [luggage, clothing, health, home]
  kinds:
    - cruise luggage tag
    - cruise lanyard
    - motion sickness band / motion sickness patch / sea sickness wristband / motion sickness relief / anti nausea wristband
    - {kind: cruise power strip, doubt: 1}
    - {kind: beach towel clip / towel band / towel clip, doubt: 1, not: [kitchen, dish, surgical, backhaus, golf, bathroom, wall, adhesive]}
    - cruise door magnet / cruise door decoration
    - {kind: waterproof phone pouch / waterproof phone case, doubt: 2}
    - {kind: hawaiian shirt, doubt: 1}
    - {kind: sundress / beach dress, doubt: 1, not: [baby, toddler]}
    - {kind: swimsuit cover up / kaftan / beach cover up / sarong, doubt: 1}
    - {kind: sun hat / straw hat, doubt: 3, not: [hard, fishing, gardening, costume, hard hat, lifeguard]}
    - {kind: beach tote / beach bag, doubt: 1}
    - cruise magnetic hook
    - cruise shirt / cruise tee
    - {kind: sunscreen, doubt: 1, not: [window, shade, windshield]}
    - {kind: passport holder, doubt: 1, not: [hard drive]}
    - {kind: hanging toiletry bag, doubt: 1}
    - {kind: water shoe, doubt: 3, not: [wading, resistant, repellent]}
    - {kind: suitcase, doubt: 1, not: [decorative, record, turntable, favor, solar, replacement, doll, miniature]}
    - {kind: swimsuit / swim trunk / bathing suit, doubt: 2, not: [racing, competition, training, thermal, baby]}
- title: Going on Safari @ Into the Wild Places
  context: safari and tropical travel clothing and protection
  departments: [outdoors, clothing, electronics, health]
  not: [costume, baby, party]
  kinds:
    - {kind: safari hat / boonie hat / bush hat / wide brim sun hat, doubt: 1, not: [plastic, favor, pith]}
    - {kind: binocular, doubt: 1, not: [toy, opera, microscope, astronomy, marine, loupe, kids, theater, astronomical, coin]}
    - {kind: safari shirt / hiking shirt, doubt: 1, not: [birthday, graphic, funny]}
    - convertible pant / zip off trouser / hiking pant / safari pant
    - {kind: insect repellent / mosquito repellent / bug spray, doubt: 2, not: [yard, plant, ultrasonic, garden, lawn, plug, horse, dog, livestock, fogger, candle, granule, home, patio, indoor]}
    - {kind: travel mosquito net / camping mosquito net / treated mosquito net, doubt: 2, not: [stroller, crib, door, canopy, window, patio, gazebo, garden, umbrella, car]}
    - {kind: safari vest / safari jacket, doubt: 1, not: [kids]}
    - {kind: telephoto lens, doubt: 2, not: [phone, cctv, iphone, clip, medium, portrait, conversion, converter]}
    - {kind: sunscreen / sun cream / sunblock, doubt: 1, not: [window, shade, windshield]}
    - {kind: mosquito head net / head net, doubt: 2}
    - {kind: first aid kit, doubt: 2, not: [osha, ansi, cabinet, office, workplace, home, pet, dog, marine, refill]}
    - {kind: filtered water bottle / water purifier bottle, doubt: 3}
    - {kind: bite relief, doubt: 2, not: [dog, guard, teeth]}
    - camera bean bag
    - {kind: hiking boot / hiking shoe, doubt: 2, not: [snow, insulated, winter, steel toe, toddler, mountaineering]}
    - {kind: polarized sunglasses, doubt: 2, not: [cycling, motorcycle, baseball]}
    - {kind: neck gaiter, doubt: 3, not: [fleece, winter, ski, thermal]}
    - {kind: daypack, doubt: 2}
    - {kind: headlamp, doubt: 3, not: [assembly, bulb, halogen, driver, passenger, hard hat, car, motorcycle, mining, surgical]}
    - {kind: sun protection shirt / upf shirt, doubt: 2, not: [swim, rash guard, golf, cycling]}
    - {kind: monocular, doubt: 2, not: [microscope, golf, low vision, rifle]}
    - {kind: camera backpack, doubt: 3}

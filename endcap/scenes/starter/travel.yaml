# Model-written starter scenes: travel.
- title: Long-Haul Flight @ Arrive Well Rested
  context: travel comfort accessories for the plane
  departments: [luggage, electronics, health, home]
  kinds:
    - {kind: travel pillow / travel neck pillow / airplane pillow, not: [baby, camping, backpacking, toddler, seatbelt]}
    - {kind: sleep mask / sleeping eye mask / travel eye mask / blackout eye mask, not: [cream, gel, lip, overnight, cpap, apnea, collagen, hydrating]}
    - {kind: noise cancelling headphone / noise canceling headphone, not: [gaming, shooting, mowing, call center, trucker]}
    - {kind: earplug / ear plug, not: [swimming, shooting, gauge, dust, swim, piercing, tunnel, concert, construction, corded]}
    - {kind: compression sock / flight sock / compression stocking, not: [soccer, baseball, ski, plantar]}
    - {kind: travel blanket, not: [picnic, 12v, camping, stroller]}
    - airplane footrest / foot hammock
    - {kind: power bank / portable charger, not: [ev, jump, solar]}
    - {kind: airplane phone holder, not: [yoke]}
    - airplane headphone adapter / airplane bluetooth transmitter
    - carry on luggage / cabin suitcase / underseat bag / carry on suitcase / carry on spinner / underseat luggage
    - e reader / ereader
    - travel slipper
    - clear toiletry bag / tsa toiletry bag
    - noise cancelling earbud
    - passport holder
    - inflatable foot rest
    - airplane tray cover
    - {kind: travel seat cushion, not: [stadium, motorcycle, stroller, wheelchair]}
    - {kind: collapsible water bottle, not: [gallon, running]}
    - {kind: melatonin / jet lag remedy, not: [kids, children, lotion, bath]}
    - luggage cup holder
    - travel toothbrush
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
    - travel makeup bag / travel cosmetic bag / makeup bag / cosmetic bag
    - toothbrush case / toothbrush cover
    - luggage cover / suitcase cover
    - travel duffel / travel duffle
    - {kind: garment bag, not: [storage, laundry, dry cleaning, dance]}
    - passport holder
    - travel cable organizer / electronics organizer
    - travel pill organizer
    - travel soap case / travel soap box
    - {kind: travel hanger, not: [car, hammock]}
    - travel underwear organizer
    - luggage handle wrap
- title: Business Trip @ Land Ready to Work
  context: business travel luggage and portable work accessories
  departments: [luggage, electronics, office, home]
  kinds:
    - carry on luggage / cabin suitcase / carry on suitcase / carry on spinner
    - {kind: travel garment bag / suit carrier / suit garment bag / garment duffel, not: [dance, wedding]}
    - laptop backpack / business backpack
    - {kind: briefcase / laptop bag / rolling laptop case / laptop messenger bag / laptop tote, not: [tool, gun, poker, grill]}
    - {kind: travel steamer / travel iron / handheld garment steamer, not: [curling, hair, flat, facial, food, soldering]}
    - cable organizer bag / electronics organizer / tech pouch
    - {kind: power bank / portable charger, not: [ev, jump, solar]}
    - {kind: travel charger, not: [battery, camera, toothbrush, ev, shaver]}
    - padfolio
    - {kind: business card holder / business card case, not: [desk, desktop, wall, display]}
    - {kind: portable monitor, not: [blood, heart, ekg, oxygen, air quality, camera, gaming]}
    - presentation clicker / wireless presenter / presentation remote
    - dopp kit / toiletry bag
    - travel mouse / portable wireless mouse
    - travel tie case
    - laptop sleeve
    - luggage tag
    - {kind: travel adapter, not: [cpap, stroller, rv]}
    - {kind: noise cancelling headphone, not: [kids, shooting, gaming]}
    - packing folder / packing cube
    - passport holder
    - portable laptop stand
    - {kind: travel umbrella, not: [beach, kids, stroller]}
    - mobile hotspot
- title: Traveling Abroad @ Passport at the Ready
  context: international travel documents, adapters and security
  departments: [luggage, electronics, books, clothing]
  kinds:
    - passport holder / passport cover / passport wallet / passport case
    - {kind: travel adapter / travel adaptor / international plug adapter / european plug adapter, not: [cpap, stroller, rv]}
    - {kind: money belt / neck wallet / neck pouch, not: [cooling, badge]}
    - {kind: voltage converter / travel converter, not: [dc, buck, 12v, golf, module, 5000w]}
    - travel document organizer / travel wallet / travel document holder
    - phrasebook / phrase book
    - language translator
    - international sim card / travel sim card
    - luggage lock / tsa lock
    - luggage tag
    - rfid sleeve / rfid blocking card
    - luggage tracker
    - travel guide / travel guidebook
    - travel power strip
    - {kind: suitcase / spinner luggage, not: [decorative, record, turntable, favor, solar]}
    - luggage scale
    - {kind: travel pillow, not: [camping, backpacking, toddler]}
    - packing cube
    - {kind: anti theft bag, not: [bike, motorcycle]}
    - {kind: power bank / portable charger, not: [ev, jump]}
    - {kind: luggage strap, not: [motorcycle, bike, roof]}
- title: Weekend Getaway @ Two Nights, One Bag
  context: overnight bags and travel size toiletries
  departments: [luggage, clothing, beauty, health]
  kinds:
    - weekender bag / overnight bag / weekender / weekend bag
    - {kind: travel duffel / travel duffle / holdall / duffel bag / duffle bag, not: [hockey, baseball, tactical, equipment, tool, moving]}
    - {kind: toiletry bag / dopp kit / wash bag / toiletry kit, not: [laundry, lingerie, delicates]}
    - {kind: makeup bag / cosmetic bag, not: [bulk]}
    - travel toothbrush
    - travel size shampoo
    - travel hair dryer
    - perfume atomizer / perfume atomiser / refillable perfume bottle
    - {kind: travel mirror / compact mirror, not: [car, trailer, towing, bulk]}
    - travel hair brush / folding hairbrush
    - travel razor / travel shaver
    - travel size toothpaste
    - travel pill case / travel pill organizer
    - {kind: travel tote, not: [sewing, knitting, diaper, cooler]}
    - carry on luggage / carry on suitcase
    - {kind: travel backpack, not: [diaper, tactical, camera, cooler]}
    - {kind: travel bottle, not: [water, insulated, formula, bidet]}
    - travel jewelry case / jewelry roll
    - travel size deodorant
    - {kind: shoe bag, not: [golf, bowling, cleat, dance, washing]}
    - dry shampoo
    - travel flat iron / mini flat iron
- title: City Sightseeing @ See It All on Foot
  context: day bags and comforts for city travel
  departments: [luggage, clothing, electronics, books]
  kinds:
    - anti theft backpack / anti theft bag
    - {kind: crossbody bag / sling bag / sling backpack / crossbody purse, not: [evening, tactical, diaper, fishing, concealed, pickleball, tennis, clutch]}
    - {kind: walking shoe, not: [baby, toddler, hiking, surgical, cast, water]}
    - {kind: travel umbrella / compact umbrella / folding umbrella, not: [beach, patio, stroller, chair]}
    - {kind: compact camera / point shoot camera, not: [security, spy, dash, backup]}
    - selfie stick
    - {kind: city guide / city map / travel guide, not: [wall, framed, print, canvas]}
    - {kind: power bank / portable charger, not: [ev, jump]}
    - {kind: packable daypack / foldable backpack / daypack / packable backpack, not: [hunting, tactical, hydration]}
    - {kind: fanny pack / bum bag / belt bag / waist pack, not: [tool, tactical, fishing, nurse, concealed, treat]}
    - packable rain jacket
    - {kind: sunglasses, not: [cycling, ski, safety, baby, fishing, motorcycle, shooting, party, baseball]}
    - travel journal
    - phone lanyard
    - rfid wallet
    - money belt
    - sun hat / bucket hat
    - {kind: collapsible water bottle, not: [gallon]}
    - instant camera
    - phone tripod
    - {kind: portable fan / handheld fan, not: [tent, camping, stroller, floor, desk, car, jobsite, wedding]}
    - {kind: camera strap, not: [trail, head, chest]}
- title: Hostel Hopping @ The World in a Backpack
  context: budget backpacker travel accessories
  departments: [luggage, outdoors, sports]
  kinds:
    - {kind: travel backpack / travel rucksack / backpacking backpack / carry on backpack, not: [diaper, camera, cooler, business, rolling]}
    - {kind: travel towel / quick dry towel / microfiber towel, not: [golf, car, cleaning, kitchen, dish, hair, detailing, bowling]}
    - sleeping bag liner / travel sheet
    - {kind: padlock / combination lock / luggage lock / tsa lock, not: [bike, gun, trailer, lockout, gate, shed, door, disc, storage unit]}
    - hanging toiletry bag / toiletry bag
    - packing cube
    - money belt / neck wallet
    - travel clothesline / travel washing line
    - shower shoe / shower sandal
    - {kind: sleep mask, not: [cpap, cream, lip, overnight, collagen]}
    - {kind: earplug / ear plug, not: [swimming, shooting, swim, piercing, tunnel, gauge, construction, corded]}
    - collapsible water bottle
    - travel soap case / soap sheet
    - travel mosquito net
    - travel cutlery / travel utensil
    - {kind: travel adapter, not: [cpap, stroller, rv]}
    - {kind: headlamp, not: [assembly, bulb, halogen, driver, passenger, hard hat, hunting]}
    - travel pillow
    - travel laundry bag
    - backpack rain cover
    - packable daypack
    - {kind: travel bottle, not: [formula, bidet]}
    - compression sack / stuff sack
    - passport holder
- title: Cruise Vacation @ All Aboard for Sunshine
  context: cruise ship travel accessories and resort wear
  departments: [luggage, clothing, health, home]
  kinds:
    - cruise luggage tag
    - cruise lanyard
    - motion sickness band / motion sickness patch / sea sickness wristband / motion sickness relief / anti nausea wristband
    - cruise power strip
    - {kind: beach towel clip / towel band / towel clip, not: [kitchen, dish, surgical, backhaus, golf]}
    - cruise door magnet / cruise door decoration
    - waterproof phone pouch / waterproof phone case
    - hawaiian shirt
    - {kind: sundress / beach dress, not: [baby, toddler]}
    - swimsuit cover up / kaftan / beach cover up / sarong
    - {kind: sun hat / straw hat, not: [hard, fishing, gardening, costume]}
    - beach tote / beach bag
    - cruise magnetic hook
    - cruise shirt / cruise tee
    - {kind: sunscreen, not: [window, shade, windshield]}
    - passport holder
    - hanging toiletry bag
    - {kind: water shoe, not: [wading]}
    - {kind: suitcase, not: [decorative, record, turntable, favor, solar]}
- title: Going on Safari @ Into the Wild Places
  context: safari and tropical travel clothing and protection
  departments: [outdoors, clothing, electronics, health]
  not: [costume, baby, party]
  kinds:
    - safari hat / boonie hat / bush hat / wide brim sun hat
    - {kind: binocular, not: [toy, opera, microscope, astronomy, marine, loupe, kids]}
    - safari shirt / hiking shirt
    - convertible pant / zip off trouser / hiking pant / safari pant
    - {kind: insect repellent / mosquito repellent / bug spray, not: [yard, plant, ultrasonic, garden, lawn, plug]}
    - {kind: mosquito net, not: [stroller, crib, door, canopy, window, patio, gazebo, garden, umbrella, car]}
    - {kind: safari vest / safari jacket, not: [kids]}
    - {kind: telephoto lens, not: [phone, cctv, iphone, clip]}
    - {kind: sunscreen / sun cream / sunblock, not: [window, shade, windshield]}
    - mosquito head net / head net
    - {kind: first aid kit, not: [osha, ansi, cabinet, office, workplace]}
    - filtered water bottle / water purifier bottle
    - bite relief
    - camera bean bag
    - {kind: hiking boot / hiking shoe, not: [snow, insulated, winter, steel toe]}
    - polarized sunglasses
    - {kind: neck gaiter, not: [fleece, winter, ski, thermal]}
    - daypack
    - {kind: headlamp, not: [assembly, bulb, halogen, driver, passenger, hard hat]}
    - sun protection shirt / upf shirt
    - {kind: monocular, not: [microscope, golf]}
    - camera backpack

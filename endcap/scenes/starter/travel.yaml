# Model-written starter scenes: travel.
- title: Long-Haul Flight @ Arrive Well Rested
  context: travel comfort accessories for the plane
  departments: [luggage, electronics, health, home]
  kinds:
    - {kind: travel pillow / travel neck pillow / airplane pillow, not: [baby, camping]}
    - {kind: sleep mask / sleeping eye mask / travel eye mask / blackout eye mask, not: [cream, gel, lip, overnight]}
    - {kind: noise cancelling headphone / noise canceling headphone, not: [gaming]}
    - {kind: earplug / ear plug, not: [swimming, shooting, gauge, dust]}
    - compression sock / flight sock / compression stocking
    - travel blanket
    - airplane footrest / foot hammock
    - power bank / portable charger
    - airplane phone holder
    - airplane headphone adapter / airplane bluetooth transmitter
    - carry on luggage / cabin suitcase / underseat bag / carry on suitcase / carry on spinner / underseat luggage
    - e reader / ereader
    - travel slipper
    - clear toiletry bag / tsa toiletry bag
    - noise cancelling earbud
    - passport holder
    - inflatable foot rest
    - airplane tray cover
    - travel seat cushion
    - collapsible water bottle
    - melatonin / jet lag remedy
    - luggage cup holder
    - travel toothbrush
- title: Packing for Vacation @ A Place for Everything
  context: suitcases and travel packing organizers
  departments: [luggage, home, beauty]
  kinds:
    - {kind: suitcase / spinner luggage / luggage set / hardside luggage / softside luggage / rolling luggage, not: [decorative, doll]}
    - packing cube / packing organizer / luggage organizer
    - toiletry bag / wash bag / dopp kit / toiletry kit
    - travel bottle / travel size container
    - luggage tag / baggage tag
    - luggage scale
    - travel shoe bag / shoe bag
    - travel laundry bag
    - travel compression bag
    - luggage strap
    - luggage lock / tsa lock
    - travel jewelry case / travel jewellery box / travel jewelry organizer / travel jewelry box / jewelry roll
    - travel makeup bag / travel cosmetic bag / makeup bag / cosmetic bag
    - toothbrush case / toothbrush cover
    - luggage cover / suitcase cover
    - travel duffel / travel duffle
    - garment bag
    - passport holder
    - travel cable organizer / electronics organizer
    - travel pill organizer
    - travel soap case / travel soap box
    - travel hanger
    - travel underwear organizer
    - luggage handle wrap
- title: Business Trip @ Land Ready to Work
  context: business travel luggage and portable work accessories
  departments: [luggage, electronics, office, home]
  kinds:
    - carry on luggage / cabin suitcase / carry on suitcase / carry on spinner
    - {kind: travel garment bag / suit carrier / suit garment bag / garment duffel, not: [dance, wedding]}
    - laptop backpack / business backpack
    - briefcase / laptop bag / rolling laptop case / laptop messenger bag / laptop tote
    - travel steamer / travel iron / handheld garment steamer
    - cable organizer bag / electronics organizer / tech pouch
    - power bank / portable charger
    - travel charger
    - padfolio
    - business card holder / business card case
    - portable monitor
    - presentation clicker / wireless presenter / presentation remote
    - dopp kit / toiletry bag
    - travel mouse / portable wireless mouse
    - travel tie case
    - laptop sleeve
    - luggage tag
    - travel adapter
    - noise cancelling headphone
    - packing folder / packing cube
    - passport holder
    - portable laptop stand
    - travel umbrella
    - mobile hotspot
- title: Traveling Abroad @ Passport at the Ready
  context: international travel documents, adapters and security
  departments: [luggage, electronics, books, clothing]
  kinds:
    - passport holder / passport cover / passport wallet / passport case
    - travel adapter / travel adaptor / international plug adapter / european plug adapter
    - money belt / neck wallet / neck pouch
    - voltage converter / travel converter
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
    - suitcase / spinner luggage
    - luggage scale
    - travel pillow
    - packing cube
    - anti theft bag
    - power bank / portable charger
    - luggage strap
- title: Weekend Getaway @ Two Nights, One Bag
  context: overnight bags and travel size toiletries
  departments: [luggage, clothing, beauty, health]
  kinds:
    - weekender bag / overnight bag / weekender / weekend bag
    - travel duffel / travel duffle / holdall / duffel bag / duffle bag
    - toiletry bag / dopp kit / wash bag / toiletry kit
    - {kind: makeup bag / cosmetic bag, not: [bulk]}
    - travel toothbrush
    - travel size shampoo
    - travel hair dryer
    - perfume atomizer / perfume atomiser / refillable perfume bottle
    - travel mirror / compact mirror
    - travel hair brush / folding hairbrush
    - travel razor / travel shaver
    - travel size toothpaste
    - travel pill case / travel pill organizer
    - travel tote
    - carry on luggage / carry on suitcase
    - travel backpack
    - travel bottle
    - travel jewelry case / jewelry roll
    - travel size deodorant
    - shoe bag
    - dry shampoo
    - travel flat iron / mini flat iron
- title: City Sightseeing @ See It All on Foot
  context: day bags and comforts for city travel
  departments: [luggage, clothing, electronics, books]
  kinds:
    - anti theft backpack / anti theft bag
    - {kind: crossbody bag / sling bag / sling backpack / crossbody purse, not: [evening, tactical, diaper]}
    - {kind: walking shoe, not: [baby, toddler, hiking]}
    - travel umbrella / compact umbrella / folding umbrella
    - compact camera / point shoot camera
    - selfie stick
    - city guide / city map / travel guide
    - power bank / portable charger
    - packable daypack / foldable backpack / daypack / packable backpack
    - fanny pack / bum bag / belt bag / waist pack
    - packable rain jacket
    - {kind: sunglasses, not: [cycling, ski, safety, baby]}
    - travel journal
    - phone lanyard
    - rfid wallet
    - money belt
    - sun hat / bucket hat
    - collapsible water bottle
    - instant camera
    - phone tripod
    - portable fan / handheld fan
    - camera strap
- title: Hostel Hopping @ The World in a Backpack
  context: budget backpacker travel accessories
  departments: [luggage, outdoors, sports]
  kinds:
    - travel backpack / travel rucksack / backpacking backpack / carry on backpack
    - {kind: travel towel / quick dry towel / microfiber towel, not: [golf, car, cleaning]}
    - sleeping bag liner / travel sheet
    - {kind: padlock / combination lock / luggage lock / tsa lock, not: [bike, gun]}
    - hanging toiletry bag / toiletry bag
    - packing cube
    - money belt / neck wallet
    - travel clothesline / travel washing line
    - shower shoe / shower sandal
    - sleep mask
    - {kind: earplug / ear plug, not: [swimming, shooting]}
    - collapsible water bottle
    - travel soap case / soap sheet
    - travel mosquito net
    - travel cutlery / travel utensil
    - travel adapter
    - headlamp
    - travel pillow
    - travel laundry bag
    - backpack rain cover
    - packable daypack
    - travel bottle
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
    - beach towel clip / towel band / towel clip
    - cruise door magnet / cruise door decoration
    - waterproof phone pouch / waterproof phone case
    - hawaiian shirt
    - {kind: sundress / beach dress, not: [baby, toddler]}
    - swimsuit cover up / kaftan / beach cover up / sarong
    - sun hat / straw hat
    - beach tote / beach bag
    - cruise magnetic hook
    - cruise shirt / cruise tee
    - sunscreen
    - passport holder
    - hanging toiletry bag
    - water shoe
    - suitcase
- title: Going on Safari @ Into the Wild Places
  context: safari and tropical travel clothing and protection
  departments: [outdoors, clothing, electronics, health]
  not: [costume, baby, party]
  kinds:
    - safari hat / boonie hat / bush hat / wide brim sun hat
    - {kind: binocular, not: [toy, opera, microscope]}
    - safari shirt / hiking shirt
    - convertible pant / zip off trouser / hiking pant / safari pant
    - insect repellent / mosquito repellent / bug spray
    - {kind: mosquito net, not: [stroller, crib, door, canopy]}
    - safari vest / safari jacket
    - {kind: telephoto lens, not: [phone]}
    - sunscreen / sun cream / sunblock
    - mosquito head net / head net
    - first aid kit
    - filtered water bottle / water purifier bottle
    - bite relief
    - camera bean bag
    - hiking boot / hiking shoe
    - polarized sunglasses
    - neck gaiter
    - daypack
    - headlamp
    - sun protection shirt / upf shirt
    - monocular
    - camera backpack

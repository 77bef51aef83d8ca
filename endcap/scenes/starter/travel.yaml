# Model-written starter scenes: travel.
- title: Long-Haul Flight @ Arrive Well Rested
  context: travel comfort accessories for the plane
  departments: [luggage, electronics, health, home]
  kinds:
    - {kind: travel pillow / travel neck pillow, not: [baby, camping]}
    - {kind: sleep mask / sleeping eye mask, not: [cream, gel, lip, overnight]}
    - {kind: noise cancelling headphone / noise canceling headphone, not: [gaming]}
    - {kind: earplug / ear plug, not: [swimming, shooting, gauge, dust]}
    - compression sock / flight sock
    - travel blanket
    - airplane footrest / foot hammock
    - power bank / portable charger
    - airplane phone holder
    - airplane headphone adapter / airplane bluetooth transmitter
    - carry on luggage / cabin suitcase / underseat bag
    - e reader / ereader
    - travel slipper
    - clear toiletry bag
- title: Packing for Vacation @ A Place for Everything
  context: suitcases and travel packing organizers
  departments: [luggage, home, beauty]
  kinds:
    - {kind: suitcase / spinner luggage / luggage set, not: [decorative, doll]}
    - packing cube
    - toiletry bag / wash bag
    - travel bottle / travel size container
    - luggage tag
    - luggage scale
    - travel shoe bag
    - travel laundry bag
    - travel compression bag
    - luggage strap
    - luggage lock / tsa lock
    - travel jewelry case / travel jewellery box
    - travel makeup bag / travel cosmetic bag
    - toothbrush case / toothbrush cover
    - luggage cover / suitcase cover
- title: Business Trip @ Land Ready to Work
  context: business travel luggage and portable work accessories
  departments: [luggage, electronics, office, home]
  kinds:
    - carry on luggage / cabin suitcase
    - {kind: travel garment bag / suit carrier, not: [dance, wedding]}
    - laptop backpack / business backpack
    - briefcase / laptop bag
    - travel steamer / travel iron
    - cable organizer bag / electronics organizer / tech pouch
    - power bank / portable charger
    - travel charger
    - padfolio
    - business card holder / business card case
    - portable monitor
    - presentation clicker / wireless presenter
    - dopp kit
    - travel mouse / portable wireless mouse
    - travel tie case
- title: Traveling Abroad @ Passport at the Ready
  context: international travel documents, adapters and security
  departments: [luggage, electronics, books, clothing]
  kinds:
    - passport holder / passport cover / passport wallet
    - travel adapter / travel adaptor
    - money belt / neck wallet
    - voltage converter
    - travel document organizer / travel wallet
    - phrasebook / phrase book
    - language translator
    - international sim card / travel sim card
    - luggage lock / tsa lock
    - luggage tag
    - rfid sleeve / rfid blocking card
    - luggage tracker
    - travel guide / travel guidebook
    - travel power strip
- title: Weekend Getaway @ Two Nights, One Bag
  context: overnight bags and travel size toiletries
  departments: [luggage, clothing, beauty, health]
  kinds:
    - weekender bag / overnight bag
    - travel duffel / travel duffle / holdall
    - toiletry bag / dopp kit / wash bag
    - {kind: makeup bag / cosmetic bag, not: [bulk]}
    - travel toothbrush
    - travel size shampoo
    - travel hair dryer
    - perfume atomizer / perfume atomiser
    - travel mirror
    - travel hair brush / folding hairbrush
    - travel razor / travel shaver
    - travel size toothpaste
    - travel pill case / travel pill organizer
    - travel tote
- title: City Sightseeing @ See It All on Foot
  context: day bags and comforts for city travel
  departments: [luggage, clothing, electronics, books]
  kinds:
    - anti theft backpack / anti theft bag
    - {kind: crossbody bag / sling bag, not: [evening, tactical, diaper]}
    - {kind: walking shoe, not: [baby, toddler, hiking]}
    - travel umbrella / compact umbrella
    - compact camera / point shoot camera
    - selfie stick
    - city guide / city map
    - power bank / portable charger
    - packable daypack / foldable backpack
    - fanny pack / bum bag / belt bag
    - packable rain jacket
    - {kind: sunglasses, not: [cycling, ski, safety, baby]}
    - travel journal
    - phone lanyard
- title: Hostel Hopping @ The World in a Backpack
  context: budget backpacker travel accessories
  departments: [luggage, outdoors, sports]
  kinds:
    - travel backpack / travel rucksack
    - travel towel / quick dry towel
    - sleeping bag liner / travel sheet
    - {kind: padlock / combination lock, not: [bike, gun]}
    - hanging toiletry bag
    - packing cube
    - money belt
    - travel clothesline / travel washing line
    - shower shoe / shower sandal
    - sleep mask
    - {kind: earplug / ear plug, not: [swimming, shooting]}
    - collapsible water bottle
    - travel soap case / soap sheet
    - travel mosquito net
    - travel cutlery / travel utensil
- title: Cruise Vacation @ All Aboard for Sunshine
  context: cruise ship travel accessories and resort wear
  departments: [luggage, clothing, health, home]
  kinds:
    - cruise luggage tag
    - cruise lanyard
    - motion sickness band / motion sickness patch / sea sickness wristband
    - cruise power strip
    - beach towel clip / towel band
    - cruise door magnet / cruise door decoration
    - waterproof phone pouch
    - hawaiian shirt
    - {kind: sundress / beach dress, not: [baby, toddler]}
    - swimsuit cover up / kaftan
    - sun hat / straw hat
    - beach tote / beach bag
    - cruise magnetic hook
    - cruise shirt
- title: Traveling with Kids @ Are We There Yet
  context: children's luggage and travel entertainment
  departments: [luggage, baby, toys, electronics]
  age: child
  kinds:
    - kid suitcase / kid luggage / ride on suitcase
    - kid travel tray / car seat tray
    - kid headphone
    - kid travel pillow / kid neck pillow
    - travel game
    - {kind: toddler backpack, not: [diaper]}
    - travel stroller / travel pushchair
    - stroller travel bag
    - lcd writing tablet / doodle board
    - busy board / busy book / quiet book
    - toddler travel bed / travel crib / travel cot
    - travel potty
    - snack cup / toddler snack container
    - portable dvd player
    - toddler safety harness / toddler wrist link
- title: Going on Safari @ Into the Wild Places
  context: safari and tropical travel clothing and protection
  departments: [outdoors, clothing, electronics, health]
  not: [costume, baby, party]
  kinds:
    - safari hat / boonie hat
    - {kind: binocular, not: [toy, opera, microscope]}
    - safari shirt
    - convertible pant / zip off trouser
    - insect repellent / mosquito repellent / bug spray
    - {kind: mosquito net, not: [stroller, crib, door, canopy]}
    - safari vest / safari jacket
    - {kind: telephoto lens, not: [phone]}
    - sunscreen / sun cream
    - mosquito head net
    - first aid kit
    - filtered water bottle / water purifier bottle
    - bite relief
    - camera bean bag

# Model-written starter scenes: cycling.
- title: Bike to Work @ A Better Daily Commute
  context: bicycle commuting bags, locks and accessories
  departments: [sports, outdoors]
  not: [motorcycle, exercise, stationary]
  kinds:
    - {kind: commuter bike / hybrid bike / city bike / folding bike / electric bike / urban bike / hybrid bicycle / single speed bike, not: [dirt, kid]}
    - {kind: bike helmet / cycling helmet / bicycle helmet, not: [kid, toddler, full face, dirt]}
    - bike lock / bicycle lock / u lock
    - {kind: bike light / bicycle light / bike headlight / bike tail light, not: [kid]}
    - pannier
    - bike fender / bicycle fender / mudguard
    - bike bell / bicycle bell
    - {kind: rear bike rack / bike cargo rack / pannier rack / rear rack, not: [car, hitch, trunk, atv, suv, spare tire]}
    - bike phone mount / bike phone holder
    - bike mirror / bicycle mirror / handlebar mirror
    - commuter backpack / cycling backpack
    - {kind: kickstand / kick stand, not: [phone, tablet, scooter]}
    - trouser clip / pant leg strap
    - {kind: bike basket / bicycle basket, not: [kid, toddler, doll]}
    - {kind: cable lock / chain lock, not: [gun, laptop, door, luggage, trail camera, kayak, ski]}
    - {kind: bike pump / mini pump, not: [shock, ball pump]}
    - bike seat cover / saddle cover
    - {kind: reflective vest, not: [construction, surveyor, security]}
    - bike cover / bicycle cover
    - bike trunk bag / bike rack bag
    - cycling rain jacket / cycling poncho
- title: Night Riding @ See and Be Seen
  context: bicycle lights and reflective cycling clothing
  departments: [sports, outdoors, clothing]
  not: [motorcycle]
  kinds:
    - bike headlight / bicycle headlight / front bike light / bike headlamp / bicycle front light
    - {kind: bike tail light / bike taillight / rear bike light / bicycle tail light / bicycle taillight / rear light, not: [trailer, atv, scooter]}
    - bike light set / bicycle light set / bike light / bicycle light
    - bike wheel light / spoke light / wheel light
    - {kind: reflective vest / high visibility vest / safety vest, not: [dog, construction, surveyor, security, police]}
    - {kind: reflective cycling jacket / reflective jacket, not: [construction, ansi, work]}
    - bike reflector / bicycle reflector / spoke reflector
    - helmet light
    - {kind: reflective band / reflective ankle strap / reflective strap / leg band, not: [resistance, exercise, poultry, chicken]}
    - {kind: reflective tape / reflective sticker, not: [dot, trailer, marine, solas, mailbox, sew]}
    - led armband
    - bike turn signal
    - reflective backpack cover
    - bike light mount / bike light bracket
    - bike valve light / valve cap light
    - {kind: clip on safety light / led safety light, not: [boat, kayak, roadside, flare]}
    - {kind: reflective glove, not: [work, traffic]}
    - bike light battery
    - dynamo light / dynamo hub
    - clear cycling glasses
- title: Home Bike Workshop @ Fix It Yourself
  context: bicycle repair tools and maintenance
  departments: [sports, outdoors, tools]
  not: [motorcycle]
  kinds:
    - {kind: bike repair stand / bike work stand / bicycle workstand / repair stand / workstand, not: [engine, ski]}
    - bike tool kit / bicycle tool kit / bike repair kit
    - bike floor pump / track pump / floor pump
    - {kind: bike chain tool / chain breaker / chain splitter / chain tool, not: [chainsaw, roller chain, kart]}
    - {kind: chain lube / bike lubricant / chain oil / chain lubricant, not: [chainsaw, bar]}
    - spoke wrench / spoke key
    - pedal wrench / pedal spanner
    - crank puller / crank extractor
    - chain whip / cassette removal tool / lockring tool / freewheel remover / freewheel tool
    - bottom bracket tool
    - bike torque wrench
    - chain checker / chain wear indicator
    - bike chain cleaner / bike degreaser / chain brush / chain cleaner
    - bike grease / bicycle grease
    - brake bleed kit
    - truing stand
    - bike cable cutter
    - cone wrench / cone spanner
    - {kind: hex wrench / allen wrench / hex key, not: [skate, guitar, archery]}
    - {kind: tire lever / tyre lever, not: [truck, spoon, mower]}
    - bike multitool / bike multi tool
    - derailleur hanger gauge / derailleur alignment gauge
    - master link pliers
    - bike brake pad / bicycle brake pad
    - {kind: brake cable / shift cable / derailleur cable, not: [golf cart, kart, scooter, atv]}
    - headset wrench / headset press
- title: Building Your Own Bike @ From the Frame Up
  context: bicycle frames, components and parts
  departments: [sports, outdoors]
  not: [motorcycle, exercise, stationary]
  kinds:
    - bike frame / bicycle frame / frameset
    - {kind: handlebar, not: [scooter, atv, dirt bike, snowmobile]}
    - {kind: bike saddle / bicycle saddle / bike seat / saddle, not: [horse, western, english, bag, pad, child, baby, toddler, peloton, horn]}
    - crankset / chainset
    - derailleur
    - bike pedal / bicycle pedal / platform pedal
    - {kind: wheelset / bike wheel / bicycle wheel / front wheel / rear wheel, not: [training, scooter, kart, wheelchair, skateboard]}
    - bike chain / bicycle chain / speed chain
    - {kind: cassette / freewheel, not: [tape, toilet, player, fly, reel]}
    - bike stem / handlebar stem / road stem / threadless stem
    - seatpost / seat post
    - bike fork / suspension fork / road fork / carbon fork
    - bottom bracket
    - {kind: shifter / shift lever, not: [atv, kart, dirt bike]}
    - {kind: brake lever / brake caliper / disc brake, not: [atv, kart, scooter, dirt bike]}
    - bike tire / bike tyre / bicycle tire
    - {kind: bike headset / threadless headset, not: [bluetooth, intercom]}
    - chainring / chain ring
    - bike hub / rear hub / front hub
    - bike rim / bicycle rim
    - bike spoke / bicycle spoke
    - {kind: brake rotor / disc rotor, not: [atv, kart, scooter]}
    - {kind: handlebar grip / bike grip, not: [atv, scooter, dirt bike]}
    - seatpost clamp / seat clamp
    - quick release skewer / thru axle
    - headset spacer
    - {kind: brake pad, not: [atv, kart, scooter, skate]}
    - crank arm
- title: Touring by Bike @ The Long Way Round
  context: bicycle touring and bikepacking bags and racks
  departments: [sports, outdoors]
  not: [motorcycle]
  kinds:
    - pannier
    - {kind: handlebar bag / handlebar roll, not: [kid, scooter, stroller, atv]}
    - bike frame bag / top tube bag / frame bag
    - {kind: bike saddle bag / bike seat bag / bikepacking seat pack / saddle bag / seat bag / seat pack, not: [horse, kayak, atv, stadium]}
    - {kind: pannier rack / bike cargo rack / rear bike rack / rear rack, not: [car, hitch, trunk]}
    - touring bike / gravel bike
    - bottle cage
    - bike gps / gps cycling computer / bike computer
    - bike trunk bag / bike rack bag / trunk bag
    - {kind: bike cargo trailer, not: [child, kid]}
    - mini bike pump / frame pump / mini pump
    - bike multitool / bike multi tool
    - bikepacking tent / backpacking tent
    - {kind: touring tire / touring tyre, not: [scooter]}
    - {kind: bungee cord / bike cargo net, not: [kayak, tarp, trampoline, canopy, truck]}
    - {kind: front bike rack / lowrider rack, not: [car, hitch]}
    - bike water bottle / cycling bottle
    - cycling short / padded bike short
    - bike mirror / bicycle mirror
    - bike fender / mudguard
    - bike patch kit / puncture repair kit
    - {kind: bar end, not: [plug]}
    - {kind: dry bag, not: [kayak deck, diaper, wet dry]}
- title: Mountain Bike Trails @ Ride the Rough Stuff
  context: mountain bikes, trail protection and parts
  departments: [sports, outdoors, clothing]
  not: [motorcycle, motocross]
  kinds:
    - mountain bike / mountain bicycle
    - mountain bike helmet / mtb helmet / full face bike helmet
    - mountain bike glove / mtb glove / full finger cycling glove
    - {kind: mtb knee pad / bike knee pad / knee guard, not: [volleyball, basketball, work]}
    - mountain bike short / mtb short
    - mtb jersey / mountain bike jersey
    - mountain bike shoe / mtb shoe
    - mtb pedal / mountain bike pedal / platform pedal
    - mtb tire / mountain bike tire / mtb tyre
    - {kind: hydration pack, not: [running vest, tactical, rave]}
    - dropper post / dropper seatpost
    - mtb grip / mountain bike grip / lock on grip
    - shock pump
    - mtb goggle
    - mtb mudguard / mountain bike fender
    - tubeless sealant
    - suspension fork / mtb fork
    - bike rear shock / mtb shock
    - {kind: mtb handlebar / riser handlebar / riser bar, not: [bmx, cruiser, fixie]}
    - mtb saddle / mountain bike saddle
    - {kind: chain guide / bash guard, not: [dirt bike, atv]}
    - mtb elbow pad / bike elbow pad
    - chainstay protector
    - mtb wheelset / mountain bike wheel
- title: Weekend Road Ride @ Chase the Open Miles
  context: road cycling clothing and accessories
  departments: [sports, outdoors, clothing]
  not: [motorcycle, mtb]
  kinds:
    - road bike / road bicycle
    - cycling jersey / bike jersey
    - {kind: cycling short / bib short / padded bike short / bike short, not: [yoga, maternity, underwear]}
    - {kind: road bike helmet / cycling helmet / road helmet / bike helmet, not: [kid, toddler, full face, dirt, skateboard, bmx]}
    - {kind: cycling shoe / road shoe / bike shoe, not: [indoor, peloton, running]}
    - {kind: cycling glove / bike glove, not: [winter, thermal, kid, dirt, motocross]}
    - cycling sunglasses / cycling glasses
    - bike computer / cycling computer / bike speedometer / cyclocomputer
    - bike water bottle / cycling bottle
    - bottle cage
    - clipless pedal / road bike pedal / road pedal
    - cycling sock
    - handlebar tape / bar tape
    - cycling cap
    - chamois cream
    - cycling gilet / cycling vest
    - road bike tire / road tire / road tyre
    - {kind: saddle bag / seat bag, not: [horse, kayak, atv, stadium]}
    - {kind: pedal cleat / road cleat / cycling cleat, not: [peloton]}
    - {kind: mini pump / co2 inflator, not: [shock, ball pump]}
    - road saddle
    - aero bar / aerobar
    - cadence sensor
- title: Fixing a Bike Puncture @ Back Rolling in Minutes
  context: bicycle inner tubes, pumps and puncture repair
  departments: [sports, outdoors]
  not: [motorcycle, car]
  kinds:
    - {kind: inner tube / bike tube / bicycle tube / presta tube / schrader tube, not: [river, pool, snow, float, towable, wheelbarrow, mower, scooter, stroller, atv, dirt bike, tractor]}
    - {kind: tire lever / tyre lever, not: [truck, spoon, mower]}
    - {kind: bike patch kit / puncture repair kit / tire patch / patch kit / glueless patch, not: [tent, pool, mattress, vinyl, wader, inflatable, kayak, boat, wetsuit, tenacious, atv, truck]}
    - {kind: bike pump / bicycle pump / floor pump / mini pump / frame pump, not: [shock]}
    - {kind: co2 inflator, not: [life jacket, pfd]}
    - {kind: threaded co2 cartridge, not: [airgun, airsoft, paintball]}
    - {kind: tire sealant / tyre sealant / tubeless sealant, not: [atv, mower, tractor, trailer]}
    - rim tape / rim strip
    - tubeless repair kit / tubeless plug
    - valve core / valve core remover
    - presta adapter / presta valve adaptor
    - bike pressure gauge / presta gauge
    - bike tire liner / tyre liner / tire liner
    - bike tire / bike tyre / bicycle tire / road tire / clincher tire
    - {kind: presta valve extender / valve extender, not: [dually, rv, scooter]}
    - {kind: bike valve cap / presta valve cap, not: [light, led]}
    - tubeless valve
    - bike multitool / bike multi tool
    - vulcanizing fluid / patch cement
    - {kind: saddle bag / seat bag, not: [horse, kayak, atv, stadium]}
- title: Family Bike Ride @ Little Wheels Lead the Way
  context: children's bikes, child seats and trailers
  departments: [sports, outdoors, toys, baby]
  not: [motorcycle, exercise, doll]
  kinds:
    - {kind: kid bike / children bike / kid bicycle / boy bike / girl bike / boy bicycle / girl bicycle, not: [dirt]}
    - balance bike
    - {kind: kid bike helmet / toddler helmet / child bike helmet / kid helmet / youth bike helmet / child helmet, not: [football, ski, batting, costume, hockey, lacrosse, equestrian, motocross, atv, snowboard, astronaut, fireman]}
    - child bike seat / baby bike seat / bike child carrier
    - {kind: bike trailer / bicycle trailer, not: [cargo, dog, pet]}
    - {kind: training wheel / bike stabiliser, not: [ab, skate]}
    - bike bell / bicycle bell / bike horn
    - bike basket / bicycle basket
    - cruiser bike / comfort bike / beach cruiser / cruiser bicycle
    - {kind: kid knee pad, not: [volleyball, basketball, crawling, football, dance, wrestling]}
    - kid cycling glove / kid bike glove
    - bike streamer / handlebar streamer
    - {kind: tricycle / trike, not: [adult, drift]}
    - bike safety flag
    - bike tow rope / bike tow bar
    - trailer bike / tag along bike
    - kid bike lock
    - spoke bead / spoke decoration
    - bike water bottle
    - kid bike light
    - bike trailer hitch / bike trailer coupler
- title: Winter Cycling @ Ride Through Cold and Rain
  context: warm and waterproof cycling clothing
  departments: [sports, outdoors, clothing]
  season: winter
  not: [motorcycle, summer]
  kinds:
    - winter cycling glove / thermal cycling glove / full finger cycling glove / windproof glove
    - cycling jacket / bike jacket
    - cycling tights / bib tights / cycling pant
    - cycling shoe cover / cycling overshoe / cycling bootie
    - thermal cycling jersey / winter cycling jersey / long sleeve cycling jersey
    - {kind: cycling skull cap / helmet liner, not: [cooling, football, hard hat]}
    - {kind: balaclava / neck warmer, not: [cooling, uv, sun, tactical, hunting]}
    - {kind: cycling arm warmer / cycling leg warmer / arm warmer / leg warmer, not: [dance, ballet, knit, baby, cooling, sun, uv, crochet]}
    - bike fender / bicycle fender / mudguard
    - cycling rain pant / waterproof cycling trouser
    - {kind: cycling base layer / base layer, not: [hunting, camo, sleeveless, football]}
    - {kind: handlebar mitt / pogie, not: [atv, snowmobile, kayak, stroller]}
    - studded bike tire / winter bike tyre
    - wet chain lube
    - {kind: waterproof sock, not: [wading, diving, beach]}
    - helmet rain cover
    - cycling vest / cycling gilet
    - {kind: cycling toe cover / toe cover, not: [skate, ballet, cast]}
    - {kind: cycling knee warmer / knee warmer, not: [arthritis, cashmere]}
    - winter cycling shoe / winter cycling boot
    - cycling headband / cycling ear warmer
    - bike light / bike headlight
    - thermal cycling sock / wool cycling sock

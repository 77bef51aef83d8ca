# Model-written starter scenes: cycling.
- title: Bike to Work @ A Better Daily Commute
  context: bicycle commuting bags, locks and accessories
  departments: [sports, outdoors]
  not: [motorcycle, exercise, stationary]
  kinds:
    - {kind: commuter bike / hybrid bike / city bike / folding bike / electric bike / urban bike / hybrid bicycle / single speed bike, doubt: 2, not: [dirt, kid]}
    - {kind: bike helmet / cycling helmet / bicycle helmet, doubt: 1, not: [kid, toddler, full face, dirt]}
    - bike lock / bicycle lock / u lock
    - {kind: bike light / bicycle light / bike headlight / bike tail light, not: [kid]}
    - {kind: pannier, doubt: 2}
    - {kind: bike fender / bicycle fender / mudguard, doubt: 2}
    - bike bell / bicycle bell
    - {kind: rear bike rack / bike cargo rack / pannier rack / rear rack, doubt: 1, not: [car, hitch, trunk, atv, suv, spare tire]}
    - bike phone mount / bike phone holder
    - {kind: bike mirror / bicycle mirror / handlebar mirror, doubt: 1}
    - {kind: commuter backpack / cycling backpack, doubt: 4}
    - {kind: kickstand / kick stand, doubt: 2, not: [phone, tablet, scooter]}
    - {kind: trouser clip / pant leg strap, doubt: 1}
    - {kind: bike basket / bicycle basket, doubt: 2, not: [kid, toddler, doll]}
    - {kind: cable lock / chain lock, doubt: 2, not: [gun, laptop, door, luggage, trail camera, kayak, ski]}
    - {kind: bike pump / mini pump, doubt: 2, not: [shock, ball pump]}
    - {kind: bike seat cover / saddle cover, doubt: 3}
    - {kind: reflective vest, doubt: 4, not: [construction, surveyor, security]}
    - {kind: bike cover / bicycle cover, doubt: 3}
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
    - {kind: reflective vest / high visibility vest / safety vest, doubt: 2, not: [dog, construction, surveyor, security, police]}
    - {kind: reflective cycling jacket / reflective jacket, doubt: 1, not: [construction, ansi, work]}
    - bike reflector / bicycle reflector / spoke reflector
    - {kind: helmet light, doubt: 2}
    - {kind: reflective band / reflective ankle strap / reflective strap / leg band, doubt: 2, not: [resistance, exercise, poultry, chicken]}
    - {kind: reflective tape / reflective sticker, doubt: 2, not: [dot, trailer, marine, solas, mailbox, sew]}
    - led armband
    - bike turn signal
    - reflective backpack cover
    - bike light mount / bike light bracket
    - bike valve light / valve cap light
    - {kind: clip on safety light / led safety light, doubt: 1, not: [boat, kayak, roadside, flare]}
    - {kind: reflective glove, doubt: 2, not: [work, traffic]}
    - bike light battery
    - dynamo light / dynamo hub
    - {kind: clear cycling glasses, doubt: 2}
- title: Home Bike Workshop @ Fix It Yourself
  context: bicycle repair tools and maintenance
  departments: [sports, outdoors, tools]
  not: [motorcycle]
  kinds:
    - {kind: bike repair stand / bike work stand / bicycle workstand / repair stand / workstand, not: [engine, ski]}
    - bike tool kit / bicycle tool kit / bike repair kit
    - bike floor pump / track pump / floor pump
    - {kind: bike chain tool / chain breaker / chain splitter / chain tool, not: [chainsaw, roller chain, kart]}
    - {kind: chain lube / bike lubricant / chain oil / chain lubricant, doubt: 1, not: [chainsaw, bar]}
    - spoke wrench / spoke key
    - pedal wrench / pedal spanner
    - crank puller / crank extractor
    - chain whip / cassette removal tool / lockring tool / freewheel remover / freewheel tool
    - bottom bracket tool
    - bike torque wrench
    - chain checker / chain wear indicator
    - bike chain cleaner / bike degreaser / chain brush / chain cleaner
    - bike grease / bicycle grease
    - {kind: brake bleed kit, doubt: 1}
    - {kind: truing stand, doubt: 1}
    - bike cable cutter
    - cone wrench / cone spanner
    - {kind: hex wrench / allen wrench / hex key, doubt: 4, not: [skate, guitar, archery]}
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
    - {kind: bike frame / bicycle frame / frameset, doubt: 1}
    - {kind: handlebar, doubt: 1, not: [scooter, atv, dirt bike, snowmobile]}
    - {kind: bike saddle / bicycle saddle / bike seat / saddle, doubt: 1, not: [horse, western, english, bag, pad, child, baby, toddler, peloton, horn]}
    - crankset / chainset
    - derailleur
    - bike pedal / bicycle pedal / platform pedal
    - {kind: wheelset / bike wheel / bicycle wheel / front wheel / rear wheel, doubt: 1, not: [training, scooter, kart, wheelchair, skateboard]}
    - {kind: bike chain / bicycle chain / speed chain, doubt: 1}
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
    - {kind: bike rim / bicycle rim, doubt: 1}
    - {kind: bike spoke / bicycle spoke, doubt: 1}
    - {kind: brake rotor / disc rotor, not: [atv, kart, scooter]}
    - {kind: handlebar grip / bike grip, not: [atv, scooter, dirt bike]}
    - seatpost clamp / seat clamp
    - quick release skewer / thru axle
    - headset spacer
    - {kind: brake pad, doubt: 1, not: [atv, kart, scooter, skate]}
    - crank arm
- title: Touring by Bike @ The Long Way Round
  context: bicycle touring and bikepacking bags and racks
  departments: [sports, outdoors]
  not: [motorcycle]
  kinds:
    - pannier
    - {kind: handlebar bag / handlebar roll, doubt: 1, not: [kid, scooter, stroller, atv]}
    - {kind: bike frame bag / top tube bag / frame bag, doubt: 1}
    - {kind: bike saddle bag / bike seat bag / bikepacking seat pack / saddle bag / seat bag / seat pack, doubt: 1, not: [horse, kayak, atv, stadium]}
    - {kind: pannier rack / bike cargo rack / rear bike rack / rear rack, doubt: 1, not: [car, hitch, trunk]}
    - touring bike / gravel bike
    - {kind: bottle cage, doubt: 1}
    - {kind: bike gps / gps cycling computer / bike computer, doubt: 1}
    - {kind: bike trunk bag / bike rack bag / trunk bag, doubt: 1}
    - {kind: bike cargo trailer, not: [child, kid]}
    - {kind: mini bike pump / frame pump / mini pump, doubt: 1}
    - {kind: bike multitool / bike multi tool, doubt: 1}
    - {kind: bikepacking tent / backpacking tent, doubt: 1}
    - {kind: touring tire / touring tyre, doubt: 2, not: [scooter]}
    - {kind: bungee cord / bike cargo net, doubt: 3, not: [kayak, tarp, trampoline, canopy, truck]}
    - {kind: front bike rack / lowrider rack, not: [car, hitch]}
    - {kind: bike water bottle / cycling bottle, doubt: 1}
    - {kind: cycling short / padded bike short, doubt: 2}
    - {kind: bike mirror / bicycle mirror, doubt: 2}
    - {kind: bike fender / mudguard, doubt: 2}
    - {kind: bike patch kit / puncture repair kit, doubt: 1}
    - {kind: bar end, doubt: 4, not: [plug]}
    - {kind: dry bag, doubt: 2, not: [kayak deck, diaper, wet dry]}
- title: Mountain Bike Trails @ Ride the Rough Stuff
  context: mountain bikes, trail protection and parts
  departments: [sports, outdoors, clothing]
  not: [motorcycle, motocross]
  kinds:
    - mountain bike / mountain bicycle
    - mountain bike helmet / mtb helmet / full face bike helmet
    - {kind: mountain bike glove / mtb glove / full finger cycling glove, doubt: 1}
    - {kind: mtb knee pad / bike knee pad / knee guard, doubt: 1, not: [volleyball, basketball, work]}
    - mountain bike short / mtb short
    - mtb jersey / mountain bike jersey
    - mountain bike shoe / mtb shoe
    - {kind: mtb pedal / mountain bike pedal / platform pedal, doubt: 1}
    - mtb tire / mountain bike tire / mtb tyre
    - {kind: hydration pack, doubt: 1, not: [running vest, tactical, rave]}
    - {kind: dropper post / dropper seatpost, doubt: 1}
    - mtb grip / mountain bike grip / lock on grip
    - shock pump
    - mtb goggle
    - mtb mudguard / mountain bike fender
    - tubeless sealant
    - {kind: suspension fork / mtb fork, doubt: 1}
    - bike rear shock / mtb shock
    - {kind: mtb handlebar / riser handlebar / riser bar, doubt: 1, not: [bmx, cruiser, fixie]}
    - {kind: mtb saddle / mountain bike saddle, doubt: 1}
    - {kind: chain guide / bash guard, not: [dirt bike, atv]}
    - {kind: mtb elbow pad / bike elbow pad, doubt: 1}
    - chainstay protector
    - mtb wheelset / mountain bike wheel
- title: Weekend Road Ride @ Chase the Open Miles
  context: road cycling clothing and accessories
  departments: [sports, outdoors, clothing]
  not: [motorcycle, mtb]
  kinds:
    - road bike / road bicycle
    - cycling jersey / bike jersey
    - {kind: cycling short / bib short / padded bike short / bike short, doubt: 1, not: [yoga, maternity, underwear]}
    - {kind: road bike helmet / cycling helmet / road helmet / bike helmet, doubt: 1, not: [kid, toddler, full face, dirt, skateboard, bmx]}
    - {kind: cycling shoe / road shoe / bike shoe, doubt: 1, not: [indoor, peloton, running]}
    - {kind: cycling glove / bike glove, doubt: 1, not: [winter, thermal, kid, dirt, motocross]}
    - cycling sunglasses / cycling glasses
    - bike computer / cycling computer / bike speedometer / cyclocomputer
    - bike water bottle / cycling bottle
    - bottle cage
    - {kind: clipless pedal / road bike pedal / road pedal, doubt: 1}
    - cycling sock
    - handlebar tape / bar tape
    - cycling cap
    - chamois cream
    - cycling gilet / cycling vest
    - {kind: road bike tire / road tire / road tyre, doubt: 1}
    - {kind: saddle bag / seat bag, doubt: 1, not: [horse, kayak, atv, stadium]}
    - {kind: pedal cleat / road cleat / cycling cleat, doubt: 1, not: [peloton]}
    - {kind: mini pump / co2 inflator, doubt: 1, not: [shock, ball pump]}
    - road saddle
    - {kind: aero bar / aerobar, doubt: 2}
    - cadence sensor
- title: Fixing a Bike Puncture @ Back Rolling in Minutes
  context: bicycle inner tubes, pumps and puncture repair
  departments: [sports, outdoors]
  not: [motorcycle, car]
  kinds:
    - {kind: inner tube / bike tube / bicycle tube / presta tube / schrader tube, doubt: 1, not: [river, pool, snow, float, towable, wheelbarrow, mower, scooter, stroller, atv, dirt bike, tractor]}
    - {kind: tire lever / tyre lever, not: [truck, spoon, mower]}
    - {kind: bike patch kit / puncture repair kit / tire patch / patch kit / glueless patch, doubt: 1, not: [tent, pool, mattress, vinyl, wader, inflatable, kayak, boat, wetsuit, tenacious, atv, truck]}
    - {kind: bike pump / bicycle pump / floor pump / mini pump / frame pump, not: [shock]}
    - {kind: co2 inflator, not: [life jacket, pfd]}
    - {kind: threaded co2 cartridge, doubt: 1, not: [airgun, airsoft, paintball]}
    - {kind: tire sealant / tyre sealant / tubeless sealant, doubt: 1, not: [atv, mower, tractor, trailer]}
    - {kind: rim tape / rim strip, doubt: 1}
    - tubeless repair kit / tubeless plug
    - {kind: valve core / valve core remover, doubt: 1}
    - {kind: presta adapter / presta valve adaptor, doubt: 1}
    - {kind: bike pressure gauge / presta gauge, doubt: 1}
    - {kind: bike tire liner / tyre liner / tire liner, doubt: 1}
    - {kind: bike tire / bike tyre / bicycle tire / road tire / clincher tire, doubt: 2}
    - {kind: presta valve extender / valve extender, doubt: 1, not: [dually, rv, scooter]}
    - {kind: bike valve cap / presta valve cap, doubt: 2, not: [light, led]}
    - tubeless valve
    - {kind: bike multitool / bike multi tool, doubt: 2}
    - vulcanizing fluid / patch cement
    - {kind: saddle bag / seat bag, doubt: 3, not: [horse, kayak, atv, stadium]}
- title: Family Bike Ride @ Little Wheels Lead the Way
  context: children's bikes, child seats and trailers
  departments: [sports, outdoors, toys, baby]
  not: [motorcycle, exercise, doll]
  kinds:
    - {kind: kid bike / children bike / kid bicycle / boy bike / girl bike / boy bicycle / girl bicycle, not: [dirt]}
    - balance bike
    - {kind: kid bike helmet / toddler helmet / child bike helmet / kid helmet / youth bike helmet / child helmet, not: [football, ski, batting, costume, hockey, lacrosse, equestrian, motocross, atv, snowboard, astronaut, fireman]}
    - child bike seat / baby bike seat / bike child carrier
    - {kind: bike trailer / bicycle trailer, doubt: 1, not: [cargo, dog, pet]}
    - {kind: training wheel / bike stabiliser, not: [ab, skate]}
    - {kind: bike bell / bicycle bell / bike horn, doubt: 1}
    - {kind: bike basket / bicycle basket, doubt: 2}
    - {kind: cruiser bike / comfort bike / beach cruiser / cruiser bicycle, doubt: 2}
    - {kind: kid knee pad, doubt: 2, not: [volleyball, basketball, crawling, football, dance, wrestling]}
    - {kind: kid cycling glove / kid bike glove, doubt: 1}
    - bike streamer / handlebar streamer
    - {kind: tricycle / trike, doubt: 1, not: [adult, drift]}
    - {kind: bike safety flag, doubt: 1}
    - bike tow rope / bike tow bar
    - trailer bike / tag along bike
    - kid bike lock
    - spoke bead / spoke decoration
    - {kind: bike water bottle, doubt: 2}
    - kid bike light
    - {kind: bike trailer hitch / bike trailer coupler, doubt: 1}
- title: Winter Cycling @ Ride Through Cold and Rain
  context: warm and waterproof cycling clothing
  departments: [sports, outdoors, clothing]
  season: winter
  not: [motorcycle, summer]
  kinds:
    - winter cycling glove / thermal cycling glove / full finger cycling glove / windproof glove
    - {kind: cycling jacket / bike jacket, doubt: 2}
    - {kind: cycling tights / bib tights / cycling pant, doubt: 1}
    - {kind: cycling shoe cover / cycling overshoe / cycling bootie, doubt: 1}
    - {kind: thermal cycling jersey / winter cycling jersey / long sleeve cycling jersey, doubt: 1}
    - {kind: cycling skull cap / helmet liner, doubt: 1, not: [cooling, football, hard hat]}
    - {kind: balaclava / neck warmer, doubt: 2, not: [cooling, uv, sun, tactical, hunting]}
    - {kind: cycling arm warmer / cycling leg warmer / arm warmer / leg warmer, doubt: 3, not: [dance, ballet, knit, baby, cooling, sun, uv, crochet]}
    - {kind: bike fender / bicycle fender / mudguard, doubt: 2}
    - {kind: cycling rain pant / waterproof cycling trouser, doubt: 1}
    - {kind: cycling base layer / base layer, doubt: 1, not: [hunting, camo, sleeveless, football]}
    - {kind: handlebar mitt / pogie, doubt: 3, not: [atv, snowmobile, kayak, stroller]}
    - studded bike tire / winter bike tyre
    - wet chain lube
    - {kind: waterproof sock, doubt: 1, not: [wading, diving, beach]}
    - {kind: helmet rain cover, doubt: 2}
    - {kind: cycling vest / cycling gilet, doubt: 1}
    - {kind: cycling toe cover / toe cover, doubt: 1, not: [skate, ballet, cast]}
    - {kind: cycling knee warmer / knee warmer, doubt: 1, not: [arthritis, cashmere]}
    - {kind: winter cycling shoe / winter cycling boot, doubt: 1}
    - cycling headband / cycling ear warmer
    - {kind: bike light / bike headlight, doubt: 2}
    - thermal cycling sock / wool cycling sock

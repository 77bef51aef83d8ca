# Model-written starter scenes: cycling.
- title: Bike to Work @ A Better Daily Commute
  context: bicycle commuting bags, locks and accessories
  departments: [sports, outdoors]
  not: [motorcycle, exercise, stationary]
  kinds:
    - {kind: commuter bike / hybrid bike / city bike / folding bike / electric bike / urban bike / hybrid bicycle / single speed bike, doubt: 2, not: [dirt, kid, toddler, fat tire, conversion]}
    - {kind: bike helmet / cycling helmet / bicycle helmet, doubt: 1, not: [kid, toddler, full face, dirt, youth, child, bmx, aero, time trial]}
    - bike lock / bicycle lock / u lock
    - {kind: bike light / bicycle light / bike headlight / bike tail light, not: [kid, wheel light, spoke, valve]}
    - {kind: pannier, doubt: 2, not: [horse, atv, dress]}
    - {kind: bike fender / bicycle fender / mudguard, doubt: 2}
    - {kind: bike bell / bicycle bell, not: [kid, toddler]}
    - {kind: rear bike rack / bike cargo rack / pannier rack / rear rack, doubt: 1, not: [car, hitch, trunk, atv, suv, spare tire, rv, bumper, floor, golf cart]}
    - bike phone mount / bike phone holder
    - {kind: bike mirror / bicycle mirror / handlebar mirror, doubt: 1}
    - {kind: commuter backpack / cycling backpack, doubt: 4, not: [hydration]}
    - {kind: kickstand / kick stand, doubt: 2, not: [phone, tablet, scooter, dirt bike, kid]}
    - {kind: trouser clip / pant leg strap, doubt: 1}
    - {kind: bike basket / bicycle basket, doubt: 2, not: [kid, toddler, doll]}
    - {kind: cable lock / chain lock, doubt: 2, not: [gun, laptop, door, luggage, trail camera, kayak, ski, notebook, computer, helmet, trailer]}
    - {kind: bike pump / mini pump, doubt: 2, not: [shock, ball pump, aquarium, fuel, water]}
    - {kind: bike seat cover / saddle cover, doubt: 3, not: [horse, western, english]}
    - {kind: reflective vest, doubt: 4, not: [construction, surveyor, security, dog, police, ansi]}
    - {kind: bike storage cover / waterproof bike cover / bicycle cover, doubt: 3, not: [seat, saddle, shoe, helmet, chain]}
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
    - {kind: bike wheel light / spoke light / wheel light, not: [car, truck, skateboard]}
    - {kind: reflective vest / high visibility vest / safety vest, doubt: 2, not: [dog, construction, surveyor, security, police, ansi, kid, traffic, hunting]}
    - {kind: reflective cycling jacket / reflective jacket, doubt: 1, not: [construction, ansi, work]}
    - bike reflector / bicycle reflector / spoke reflector
    - {kind: helmet light, doubt: 2, not: [tactical, hard hat, firefighter, mining, diving]}
    - {kind: reflective band / reflective ankle strap / reflective leg strap / reflective leg band, doubt: 2, not: [resistance, exercise, poultry, chicken, hard hat, luggage]}
    - {kind: reflective tape / reflective sticker, doubt: 2, not: [dot, trailer, marine, solas, mailbox, sew, hazard, floor, letter, number, heat]}
    - led armband
    - bike turn signal
    - reflective backpack cover
    - bike light mount / bike light bracket
    - bike valve light / valve cap light
    - {kind: clip on safety light / led safety light, doubt: 1, not: [boat, kayak, roadside, flare, dog, strobe beacon]}
    - {kind: reflective glove, doubt: 2, not: [work, traffic]}
    - bike light battery
    - dynamo light / dynamo hub
    - {kind: clear cycling glasses, doubt: 2}
- title: Home Bike Workshop @ Fix It Yourself
  context: bicycle repair tools and maintenance
  departments: [sports, outdoors, tools]
  not: [motorcycle]
  kinds:
    - {kind: bike repair stand / bike work stand / bicycle workstand / repair stand / workstand, not: [engine, ski, display, parking]}
    - bike tool kit / bicycle tool kit / bike repair kit
    - bike floor pump / track pump / floor pump
    - {kind: bike chain tool / chain breaker / chain splitter / chain tool, not: [chainsaw, roller chain, kart, atv, jewelry]}
    - {kind: chain lube / bike lubricant / chain oil / chain lubricant, doubt: 1, not: [chainsaw, bar, industrial, atv]}
    - spoke wrench / spoke key
    - pedal wrench / pedal spanner
    - crank puller / crank extractor
    - {kind: chain whip / cassette removal tool / lockring tool / freewheel remover / freewheel tool, not: [martial, kung fu]}
    - bottom bracket tool
    - bike torque wrench
    - chain checker / chain wear indicator
    - {kind: bike chain cleaner / bike degreaser / chain brush / chain cleaner, not: [chainsaw, jewelry]}
    - bike grease / bicycle grease
    - {kind: brake bleed kit, doubt: 1, not: [automotive, car, vacuum]}
    - {kind: truing stand, doubt: 1}
    - bike cable cutter
    - cone wrench / cone spanner
    - {kind: hex wrench / allen wrench / hex key, doubt: 4, not: [skate, guitar, archery]}
    - {kind: tire lever / tyre lever, not: [truck, spoon, mower]}
    - bike multitool / bike multi tool
    - derailleur hanger gauge / derailleur alignment gauge
    - master link pliers
    - bike brake pad / bicycle brake pad
    - {kind: brake cable / shift cable / derailleur cable, not: [golf cart, kart, scooter, atv, mower, parking, marine, boat, transmission]}
    - headset wrench / headset press
    - bike chain scrubber
- title: Building Your Own Bike @ From the Frame Up
  context: bicycle frames, components and parts
  departments: [sports, outdoors]
  not: [motorcycle, exercise, stationary]
  kinds:
    - {kind: bike frame / bicycle frame / frameset, doubt: 1}
    - {kind: handlebar, doubt: 1, not: [scooter, atv, dirt bike, snowmobile, kid, stroller, mower]}
    - {kind: bike saddle / bicycle saddle / bike seat / bicycle seat / road saddle / mtb saddle, doubt: 1, not: [horse, western, english, bag, pad, child, baby, toddler, peloton, horn]}
    - crankset / chainset
    - derailleur
    - bike pedal / bicycle pedal / platform pedal
    - {kind: wheelset / bike wheel / bicycle wheel, doubt: 1, not: [training, scooter, kart, wheelchair, skateboard, dirt bike, trailer]}
    - {kind: bike chain / bicycle chain / speed chain, doubt: 1}
    - {kind: bike cassette / speed cassette / freewheel, not: [tape, toilet, player, fly, reel, audio, recorder]}
    - bike stem / handlebar stem / road stem / threadless stem
    - seatpost / seat post
    - {kind: bike fork / suspension fork / road fork / carbon fork, not: [dirt bike, mount]}
    - bottom bracket
    - {kind: bike shifter / speed shifter / bike shift lever / trigger shifter, not: [atv, kart, dirt bike, car, truck, transmission]}
    - {kind: bike brake lever / bike brake caliper / bike disc brake, not: [atv, kart, scooter, dirt bike]}
    - {kind: bike tire / bike tyre / bicycle tire, not: [dirt bike]}
    - {kind: bike headset / threadless headset, not: [bluetooth, intercom]}
    - chainring / chain ring
    - {kind: bike hub / rear hub / front hub, not: [atv, kart, trailer, dirt bike]}
    - {kind: bike rim / bicycle rim, doubt: 1}
    - {kind: bike spoke / bicycle spoke, doubt: 1}
    - {kind: bike brake rotor / bike disc rotor / centerlock rotor, not: [atv, kart, scooter]}
    - {kind: handlebar grip / bike grip, not: [atv, scooter, dirt bike]}
    - seatpost clamp / seat clamp
    - quick release skewer / thru axle
    - headset spacer
    - {kind: bike brake pad / bicycle brake pad, doubt: 1, not: [atv, kart, scooter, skate, dirt bike]}
    - {kind: crank arm, not: [window, awning, casement]}
- title: Touring by Bike @ The Long Way Round
  context: bicycle touring and bikepacking bags and racks
  departments: [sports, outdoors]
  not: [motorcycle]
  kinds:
    - {kind: pannier, not: [horse, atv, dress]}
    - {kind: handlebar bag / handlebar roll, doubt: 1, not: [kid, scooter, stroller, atv]}
    - {kind: bike frame bag / top tube bag / frame bag, doubt: 1}
    - {kind: bike saddle bag / bike seat bag / bikepacking seat pack / saddle bag / seat bag / seat pack, doubt: 1, not: [horse, kayak, atv, stadium, western, wheelchair, car, jump]}
    - {kind: pannier rack / bike cargo rack / rear bike rack / rear rack, doubt: 1, not: [car, hitch, trunk, atv, rv, golf cart]}
    - touring bike / gravel bike
    - {kind: bottle cage, doubt: 1}
    - {kind: bike gps / gps cycling computer / bike computer, doubt: 1}
    - {kind: bike trunk bag / bike rack bag, doubt: 1}
    - {kind: bike cargo trailer, not: [child, kid]}
    - {kind: mini bike pump / frame pump / mini pump, doubt: 1, not: [aquarium, shock, ball pump]}
    - {kind: bike multitool / bike multi tool, doubt: 1}
    - {kind: bikepacking tent / backpacking tent, doubt: 2, not: [4 person, family]}
    - {kind: bike touring tire / bike touring tyre, doubt: 2, not: [scooter]}
    - {kind: bike bungee cord / bike cargo net / bike rack strap, doubt: 2, not: [kayak, tarp, trampoline, canopy, truck]}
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
    - {kind: mountain bike / mountain bicycle, not: [kid, toddler]}
    - mountain bike helmet / mtb helmet / full face bike helmet
    - {kind: mountain bike glove / mtb glove / full finger cycling glove, doubt: 1}
    - {kind: mtb knee pad / bike knee pad / bike knee guard, doubt: 1, not: [volleyball, basketball, work, kid, toddler, dirt bike]}
    - mountain bike short / mtb short
    - mtb jersey / mountain bike jersey
    - mountain bike shoe / mtb shoe
    - {kind: mtb pedal / mountain bike pedal / platform pedal, doubt: 1}
    - mtb tire / mountain bike tire / mtb tyre
    - {kind: hydration pack, doubt: 1, not: [running vest, tactical, rave, military, hunting, ski]}
    - {kind: dropper post / dropper seatpost, doubt: 1}
    - mtb grip / mountain bike grip / lock on grip
    - shock pump
    - mtb goggle
    - mtb mudguard / mountain bike fender
    - tubeless sealant
    - {kind: suspension fork / mtb fork, doubt: 1, not: [dirt bike, scooter]}
    - {kind: bike rear shock / mtb shock, not: [dirt bike, pit bike, scooter]}
    - {kind: mtb handlebar / riser handlebar / riser bar, doubt: 1, not: [bmx, cruiser, fixie]}
    - {kind: mtb saddle / mountain bike saddle, doubt: 1}
    - {kind: chain guide / bash guard, not: [dirt bike, atv, chainsaw, kart, timing]}
    - {kind: mtb elbow pad / bike elbow pad, doubt: 1, not: [kid, toddler, dirt bike]}
    - chainstay protector
    - mtb wheelset / mountain bike wheel
- title: Weekend Road Ride @ Chase the Open Miles
  context: road cycling clothing and accessories
  departments: [sports, outdoors, clothing]
  not: [motorcycle, mtb]
  kinds:
    - road bike / road bicycle
    - {kind: cycling jersey / bike jersey, not: [dirt, motocross, downhill]}
    - {kind: cycling short / bib short / padded bike short / bike short, doubt: 1, not: [yoga, maternity, underwear, baggy, dance, tummy control]}
    - {kind: road bike helmet / cycling helmet / road helmet / bike helmet, doubt: 1, not: [kid, toddler, full face, dirt, skateboard, bmx]}
    - {kind: cycling shoe / road shoe / bike shoe, doubt: 1, not: [indoor, peloton, running, mountain]}
    - {kind: cycling glove / bike glove, doubt: 1, not: [winter, thermal, kid, dirt, motocross]}
    - cycling sunglasses / cycling glasses
    - {kind: bike computer / cycling computer / bike speedometer / cyclocomputer, not: [exercise, stationary]}
    - bike water bottle / cycling bottle
    - bottle cage
    - {kind: clipless pedal / road bike pedal / road pedal, doubt: 1}
    - cycling sock
    - handlebar tape / bar tape
    - {kind: cycling cap, not: [skull, valve]}
    - chamois cream
    - cycling gilet / cycling vest
    - {kind: road bike tire / road tire / road tyre, doubt: 1, not: [off road, truck, atv]}
    - {kind: bike saddle bag / bike seat bag / bicycle saddle bag, doubt: 1, not: [horse, kayak, atv, stadium]}
    - {kind: pedal cleat / road cleat / cycling cleat, doubt: 1, not: [peloton]}
    - {kind: mini pump / co2 inflator, doubt: 1, not: [shock, ball pump, aquarium, life jacket]}
    - road saddle
    - {kind: aero bar / aerobar, doubt: 3}
    - cadence sensor
- title: Fixing a Bike Puncture @ Back Rolling in Minutes
  context: bicycle inner tubes, pumps and puncture repair
  departments: [sports, outdoors]
  not: [motorcycle, car]
  kinds:
    - {kind: inner tube / bike tube / bicycle tube / presta tube / schrader tube, doubt: 1, not: [river, pool, snow, float, towable, wheelbarrow, mower, scooter, stroller, atv, dirt bike, tractor, truck, trailer, cart, swim, sled, kart]}
    - {kind: tire lever / tyre lever, not: [truck, spoon, mower]}
    - {kind: bike patch kit / puncture repair kit / bike tire patch / tube patch kit / glueless patch, doubt: 1, not: [tent, pool, mattress, vinyl, wader, inflatable, kayak, boat, wetsuit, tenacious, atv, truck, radial]}
    - {kind: bike pump / bicycle pump / floor pump / mini pump / frame pump, not: [shock]}
    - {kind: co2 inflator, not: [life jacket, pfd]}
    - {kind: threaded co2 cartridge, doubt: 1, not: [airgun, airsoft, paintball]}
    - {kind: bike tire sealant / bike tyre sealant / tubeless sealant, doubt: 1, not: [atv, mower, tractor, trailer]}
    - {kind: rim tape / rim strip, doubt: 1}
    - {kind: tubeless repair kit / tubeless plug, not: [atv, truck, tractor]}
    - {kind: valve core / valve core remover, doubt: 1, not: [hvac, refrigeration, faucet, air conditioning]}
    - {kind: presta adapter / presta valve adaptor, doubt: 1}
    - {kind: bike pressure gauge / presta gauge, doubt: 1}
    - {kind: bike tire liner / tyre liner / tire liner, doubt: 1}
    - {kind: bike tire / bike tyre / bicycle tire / road tire / clincher tire, doubt: 3, not: [dirt bike]}
    - {kind: presta valve extender / valve extender, doubt: 1, not: [dually, rv, scooter, truck]}
    - {kind: bike valve cap / presta valve cap, doubt: 4, not: [light, led]}
    - tubeless valve
    - {kind: bike multitool / bike multi tool, doubt: 3}
    - vulcanizing fluid / patch cement
- title: Family Bike Ride @ Little Wheels Lead the Way
  context: children's bikes, child seats and trailers
  departments: [sports, outdoors, toys, baby]
  not: [motorcycle, exercise, doll]
  kinds:
    - {kind: kid bike / children bike / kid bicycle / boy bike / girl bike / boy bicycle / girl bicycle, not: [dirt]}
    - balance bike
    - {kind: kid bike helmet / toddler helmet / child bike helmet / kid helmet / youth bike helmet / child helmet, not: [football, ski, batting, costume, hockey, lacrosse, equestrian, motocross, atv, snowboard, astronaut, fireman, dirt, baseball, softball, horse, wrestling]}
    - child bike seat / baby bike seat / bike child carrier
    - {kind: bike trailer / bicycle trailer, doubt: 1, not: [cargo, dog, pet]}
    - {kind: training wheel / bike stabiliser, not: [ab, skate, weightlifting, gymnastics]}
    - {kind: bike bell / bicycle bell / bike horn, doubt: 1}
    - {kind: bike basket / bicycle basket, doubt: 2}
    - {kind: cruiser bike / comfort bike / beach cruiser / cruiser bicycle, doubt: 2}
    - {kind: kid knee pad, doubt: 2, not: [volleyball, basketball, crawling, football, dance, wrestling]}
    - {kind: kid cycling glove / kid bike glove, doubt: 1}
    - bike streamer / handlebar streamer
    - {kind: tricycle / trike, doubt: 1, not: [adult, drift, planter, decor, conversion]}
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
    - {kind: winter cycling glove / thermal cycling glove / winter bike glove / windproof cycling glove, not: [fingerless, half finger]}
    - {kind: cycling jacket / bike jacket, doubt: 2}
    - {kind: cycling tights / bib tights / cycling pant, doubt: 1, not: [capri]}
    - {kind: cycling shoe cover / cycling overshoe / cycling bootie, doubt: 1}
    - {kind: thermal cycling jersey / winter cycling jersey / long sleeve cycling jersey, doubt: 1}
    - {kind: cycling skull cap / helmet liner, doubt: 1, not: [cooling, football, hard hat, hockey, welding]}
    - {kind: balaclava / neck warmer, doubt: 2, not: [cooling, uv, sun, tactical, hunting, costume, welding, fire resistant, kid]}
    - {kind: cycling arm warmer / cycling leg warmer, doubt: 1, not: [cooling, sun, uv]}
    - {kind: bike fender / bicycle fender / mudguard, doubt: 2}
    - {kind: cycling rain pant / waterproof cycling trouser, doubt: 1}
    - {kind: cycling base layer / thermal base layer / merino base layer, doubt: 2, not: [hunting, camo, sleeveless, football]}
    - {kind: handlebar mitt / pogie, doubt: 3, not: [atv, snowmobile, kayak, stroller]}
    - studded bike tire / winter bike tyre
    - wet chain lube
    - {kind: waterproof sock, doubt: 1, not: [wading, diving, beach]}
    - {kind: helmet rain cover, doubt: 2}
    - {kind: cycling vest / cycling gilet, doubt: 2, not: [hydration, sleeveless jersey]}
    - {kind: cycling toe cover / cycling toe warmer, doubt: 1, not: [skate, ballet, cast]}
    - {kind: cycling knee warmer, doubt: 1}
    - {kind: winter cycling shoe / winter cycling boot, doubt: 1}
    - thermal cycling headband / cycling ear warmer
    - {kind: bike light / bike headlight, doubt: 2}
    - thermal cycling sock / wool cycling sock

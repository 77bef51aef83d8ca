# Model-written starter scenes: cycling.
- title: Bike to Work @ A Better Daily Commute
  context: bicycle commuting bags, locks and accessories
  departments: [sports, outdoors]
  not: [motorcycle, exercise, stationary]
  kinds:
    - commuter bike / hybrid bike / city bike / folding bike / electric bike / urban bike / hybrid bicycle / single speed bike
    - {kind: bike helmet / cycling helmet / bicycle helmet, not: [kid, toddler, full face, dirt]}
    - bike lock / bicycle lock / u lock
    - bike light / bicycle light / bike headlight / bike tail light
    - pannier
    - bike fender / bicycle fender / mudguard
    - bike bell / bicycle bell
    - {kind: rear bike rack / bike cargo rack / pannier rack / rear rack, not: [car, hitch, trunk]}
    - bike phone mount / bike phone holder
    - bike mirror / bicycle mirror / handlebar mirror
    - commuter backpack / cycling backpack
    - kickstand / kick stand
    - trouser clip / pant leg strap
    - bike basket / bicycle basket
    - {kind: cable lock / chain lock, not: [gun, laptop]}
    - bike pump / mini pump
    - bike seat cover / saddle cover
    - reflective vest
    - bike cover / bicycle cover
    - bike trunk bag / bike rack bag
    - cycling rain jacket / cycling poncho
- title: Night Riding @ See and Be Seen
  context: bicycle lights and reflective cycling clothing
  departments: [sports, outdoors, clothing]
  not: [motorcycle]
  kinds:
    - bike headlight / bicycle headlight / front bike light / bike headlamp / bicycle front light
    - bike tail light / bike taillight / rear bike light / bicycle tail light / bicycle taillight / rear light
    - bike light set / bicycle light set / bike light / bicycle light
    - bike wheel light / spoke light / wheel light
    - {kind: reflective vest / high visibility vest / safety vest, not: [dog, construction]}
    - reflective cycling jacket / reflective jacket
    - bike reflector / bicycle reflector / spoke reflector
    - helmet light
    - {kind: reflective band / reflective ankle strap / reflective strap / leg band, not: [resistance, exercise]}
    - reflective tape / reflective sticker
    - led armband
    - bike turn signal
    - reflective backpack cover
    - bike light mount / bike light bracket
    - bike valve light / valve cap light
    - clip on safety light / led safety light
    - reflective glove
    - bike light battery
    - dynamo light / dynamo hub
    - clear cycling glasses
- title: Home Bike Workshop @ Fix It Yourself
  context: bicycle repair tools and maintenance
  departments: [sports, outdoors, tools]
  not: [motorcycle]
  kinds:
    - bike repair stand / bike work stand / bicycle workstand / repair stand / workstand
    - bike tool kit / bicycle tool kit / bike repair kit
    - bike floor pump / track pump / floor pump
    - {kind: bike chain tool / chain breaker / chain splitter / chain tool, not: [chainsaw]}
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
    - hex wrench / allen wrench / hex key
    - tire lever / tyre lever
    - bike multitool / bike multi tool
    - derailleur hanger gauge / derailleur alignment gauge
    - master link pliers
    - bike brake pad / bicycle brake pad
    - brake cable / shift cable / derailleur cable
    - headset wrench / headset press
- title: Building Your Own Bike @ From the Frame Up
  context: bicycle frames, components and parts
  departments: [sports, outdoors]
  not: [motorcycle, exercise, stationary]
  kinds:
    - bike frame / bicycle frame / frameset
    - {kind: handlebar, not: [scooter]}
    - {kind: bike saddle / bicycle saddle / bike seat / saddle, not: [horse, western, english, bag, pad]}
    - crankset / chainset
    - derailleur
    - bike pedal / bicycle pedal / platform pedal
    - wheelset / bike wheel / bicycle wheel / front wheel / rear wheel
    - bike chain / bicycle chain / speed chain
    - {kind: cassette / freewheel, not: [tape, toilet, player]}
    - bike stem / handlebar stem / road stem / threadless stem
    - seatpost / seat post
    - bike fork / suspension fork / road fork / carbon fork
    - bottom bracket
    - shifter / shift lever
    - brake lever / brake caliper / disc brake
    - bike tire / bike tyre / bicycle tire
    - {kind: bike headset / threadless headset, not: [bluetooth, intercom]}
    - chainring / chain ring
    - bike hub / rear hub / front hub
    - bike rim / bicycle rim
    - bike spoke / bicycle spoke
    - brake rotor / disc rotor
    - handlebar grip / bike grip
    - seatpost clamp / seat clamp
    - quick release skewer / thru axle
    - headset spacer
    - brake pad
    - crank arm
- title: Touring by Bike @ The Long Way Round
  context: bicycle touring and bikepacking bags and racks
  departments: [sports, outdoors]
  not: [motorcycle]
  kinds:
    - pannier
    - handlebar bag / handlebar roll
    - bike frame bag / top tube bag / frame bag
    - {kind: bike saddle bag / bike seat bag / bikepacking seat pack / saddle bag / seat bag / seat pack, not: [horse]}
    - {kind: pannier rack / bike cargo rack / rear bike rack / rear rack, not: [car, hitch, trunk]}
    - touring bike / gravel bike
    - bottle cage
    - bike gps / gps cycling computer / bike computer
    - bike trunk bag / bike rack bag / trunk bag
    - bike cargo trailer
    - mini bike pump / frame pump / mini pump
    - bike multitool / bike multi tool
    - bikepacking tent / backpacking tent
    - touring tire / touring tyre
    - bungee cord / bike cargo net
    - {kind: front bike rack / lowrider rack, not: [car, hitch]}
    - bike water bottle / cycling bottle
    - cycling short / padded bike short
    - bike mirror / bicycle mirror
    - bike fender / mudguard
    - bike patch kit / puncture repair kit
    - {kind: bar end, not: [plug]}
    - dry bag
- title: Mountain Bike Trails @ Ride the Rough Stuff
  context: mountain bikes, trail protection and parts
  departments: [sports, outdoors, clothing]
  not: [motorcycle, motocross]
  kinds:
    - mountain bike / mountain bicycle
    - mountain bike helmet / mtb helmet / full face bike helmet
    - mountain bike glove / mtb glove / full finger cycling glove
    - mtb knee pad / bike knee pad / knee guard
    - mountain bike short / mtb short
    - mtb jersey / mountain bike jersey
    - mountain bike shoe / mtb shoe
    - mtb pedal / mountain bike pedal / platform pedal
    - mtb tire / mountain bike tire / mtb tyre
    - hydration pack
    - dropper post / dropper seatpost
    - mtb grip / mountain bike grip / lock on grip
    - shock pump
    - mtb goggle
    - mtb mudguard / mountain bike fender
    - tubeless sealant
    - suspension fork / mtb fork
    - bike rear shock / mtb shock
    - mtb handlebar / riser handlebar / riser bar
    - mtb saddle / mountain bike saddle
    - chain guide / bash guard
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
    - cycling short / bib short / padded bike short / bike short
    - road bike helmet / cycling helmet / road helmet / bike helmet
    - cycling shoe / road shoe / bike shoe
    - {kind: cycling glove / bike glove, not: [winter, thermal]}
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
    - {kind: saddle bag / seat bag, not: [horse]}
    - pedal cleat / road cleat / cycling cleat
    - mini pump / co2 inflator
    - road saddle
    - aero bar / aerobar
    - cadence sensor
- title: Fixing a Bike Puncture @ Back Rolling in Minutes
  context: bicycle inner tubes, pumps and puncture repair
  departments: [sports, outdoors]
  not: [motorcycle, car]
  kinds:
    - {kind: inner tube / bike tube / bicycle tube / presta tube / schrader tube, not: [river, pool, snow, float, towable]}
    - tire lever / tyre lever
    - {kind: bike patch kit / puncture repair kit / tire patch / patch kit / glueless patch, not: [tent, pool, mattress, vinyl, wader]}
    - bike pump / bicycle pump / floor pump / mini pump / frame pump
    - co2 inflator
    - {kind: threaded co2 cartridge, not: [airgun, airsoft, paintball]}
    - tire sealant / tyre sealant / tubeless sealant
    - rim tape / rim strip
    - tubeless repair kit / tubeless plug
    - valve core / valve core remover
    - presta adapter / presta valve adaptor
    - bike pressure gauge / presta gauge
    - bike tire liner / tyre liner / tire liner
    - bike tire / bike tyre / bicycle tire / road tire / clincher tire
    - presta valve extender / valve extender
    - bike valve cap / presta valve cap
    - tubeless valve
    - bike multitool / bike multi tool
    - vulcanizing fluid / patch cement
    - {kind: saddle bag / seat bag, not: [horse]}
- title: Family Bike Ride @ Little Wheels Lead the Way
  context: children's bikes, child seats and trailers
  departments: [sports, outdoors, toys, baby]
  not: [motorcycle, exercise, doll]
  kinds:
    - kid bike / children bike / kid bicycle / boy bike / girl bike / boy bicycle / girl bicycle
    - balance bike
    - {kind: kid bike helmet / toddler helmet / child bike helmet / kid helmet / youth bike helmet / child helmet, not: [football, ski, batting, costume]}
    - child bike seat / baby bike seat / bike child carrier
    - {kind: bike trailer / bicycle trailer, not: [cargo, dog, pet]}
    - training wheel / bike stabiliser
    - bike bell / bicycle bell / bike horn
    - bike basket / bicycle basket
    - cruiser bike / comfort bike / beach cruiser / cruiser bicycle
    - kid knee pad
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
    - cycling skull cap / helmet liner
    - balaclava / neck warmer
    - {kind: cycling arm warmer / cycling leg warmer / arm warmer / leg warmer, not: [dance, ballet, knit, baby]}
    - bike fender / bicycle fender / mudguard
    - cycling rain pant / waterproof cycling trouser
    - cycling base layer / base layer
    - handlebar mitt / pogie
    - studded bike tire / winter bike tyre
    - wet chain lube
    - waterproof sock
    - helmet rain cover
    - cycling vest / cycling gilet
    - cycling toe cover / toe cover
    - cycling knee warmer / knee warmer
    - winter cycling shoe / winter cycling boot
    - cycling headband / cycling ear warmer
    - bike light / bike headlight
    - thermal cycling sock / wool cycling sock

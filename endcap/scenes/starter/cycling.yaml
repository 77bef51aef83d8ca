# Model-written starter scenes: cycling.
- title: Bike to Work @ A Better Daily Commute
  context: bicycle commuting bags, locks and accessories
  departments: [sports, outdoors]
  not: [motorcycle, exercise, stationary]
  kinds:
    - commuter bike / hybrid bike / city bike / folding bike
    - {kind: bike helmet / cycling helmet / bicycle helmet, not: [kid, toddler, full face, dirt]}
    - bike lock / bicycle lock / u lock
    - bike light / bicycle light
    - pannier
    - bike fender / bicycle fender / mudguard
    - bike bell / bicycle bell
    - {kind: rear bike rack / bike cargo rack / pannier rack, not: [car, hitch, trunk]}
    - bike phone mount / bike phone holder
    - bike mirror / bicycle mirror
    - commuter backpack / cycling backpack
    - kickstand
    - trouser clip / pant leg strap
    - bike basket / bicycle basket
- title: Night Riding @ See and Be Seen
  context: bicycle lights and reflective cycling clothing
  departments: [sports, outdoors, clothing]
  not: [motorcycle]
  kinds:
    - bike headlight / bicycle headlight / front bike light
    - bike tail light / bike taillight / rear bike light
    - bike light set / bicycle light set
    - bike wheel light / spoke light
    - {kind: reflective vest / high visibility vest, not: [dog, construction]}
    - reflective cycling jacket / reflective jacket
    - bike reflector / bicycle reflector / spoke reflector
    - helmet light
    - reflective band / reflective ankle strap
    - reflective tape / reflective sticker
    - led armband
    - bike turn signal
    - reflective backpack cover
    - bike light mount / bike light bracket
- title: Home Bike Workshop @ Fix It Yourself
  context: bicycle repair tools and maintenance
  departments: [sports, outdoors, tools]
  not: [motorcycle]
  kinds:
    - bike repair stand / bike work stand / bicycle workstand
    - bike tool kit / bicycle tool kit
    - bike floor pump / track pump
    - {kind: bike chain tool / chain breaker / chain splitter, not: [chainsaw]}
    - chain lube / bike lubricant
    - spoke wrench / spoke key
    - pedal wrench / pedal spanner
    - crank puller / crank extractor
    - chain whip / cassette removal tool / lockring tool
    - bottom bracket tool
    - bike torque wrench
    - chain checker / chain wear indicator
    - bike chain cleaner / bike degreaser / chain brush
    - bike grease / bicycle grease
    - brake bleed kit
    - truing stand
    - bike cable cutter
    - cone wrench / cone spanner
- title: Building Your Own Bike @ From the Frame Up
  context: bicycle frames, components and parts
  departments: [sports, outdoors]
  not: [motorcycle, exercise, stationary]
  kinds:
    - bike frame / bicycle frame / frameset
    - {kind: handlebar, not: [scooter]}
    - bike saddle / bicycle saddle / bike seat
    - crankset / chainset
    - derailleur
    - bike pedal / bicycle pedal
    - wheelset / bike wheel / bicycle wheel
    - bike chain / bicycle chain
    - cassette / freewheel
    - bike stem / handlebar stem
    - seatpost / seat post
    - bike fork / suspension fork
    - bottom bracket
    - shifter / shift lever
    - brake lever / brake caliper / disc brake
    - bike tire / bike tyre / bicycle tire
    - {kind: bike headset / threadless headset, not: [bluetooth, intercom]}
    - chainring
- title: Touring by Bike @ The Long Way Round
  context: bicycle touring and bikepacking bags and racks
  departments: [sports, outdoors]
  not: [motorcycle]
  kinds:
    - pannier
    - handlebar bag / handlebar roll
    - bike frame bag / top tube bag
    - {kind: bike saddle bag / bike seat bag / bikepacking seat pack, not: [horse]}
    - {kind: pannier rack / bike cargo rack / rear bike rack, not: [car, hitch, trunk]}
    - touring bike / gravel bike
    - bottle cage
    - bike gps / gps cycling computer
    - bike trunk bag / bike rack bag
    - bike cargo trailer
    - mini bike pump / frame pump
    - bike multitool / bike multi tool
    - bikepacking tent / backpacking tent
    - touring tire / touring tyre
    - bungee cord / bike cargo net
- title: Mountain Bike Trails @ Ride the Rough Stuff
  context: mountain bikes, trail protection and parts
  departments: [sports, outdoors, clothing]
  not: [motorcycle, motocross]
  kinds:
    - mountain bike
    - mountain bike helmet / mtb helmet
    - mountain bike glove / mtb glove
    - mtb knee pad / bike knee pad
    - mountain bike short / mtb short
    - mtb jersey / mountain bike jersey
    - mountain bike shoe / mtb shoe
    - mtb pedal / mountain bike pedal
    - mtb tire / mountain bike tire / mtb tyre
    - hydration pack
    - dropper post / dropper seatpost
    - mtb grip / mountain bike grip
    - shock pump
    - mtb goggle
    - mtb mudguard / mountain bike fender
    - tubeless sealant
- title: Weekend Road Ride @ Chase the Open Miles
  context: road cycling clothing and accessories
  departments: [sports, outdoors, clothing]
  not: [motorcycle, mtb]
  kinds:
    - road bike
    - cycling jersey
    - cycling short / bib short / padded bike short
    - road bike helmet / cycling helmet
    - cycling shoe
    - {kind: cycling glove, not: [winter, thermal]}
    - cycling sunglasses / cycling glasses
    - bike computer / cycling computer / bike speedometer
    - bike water bottle / cycling bottle
    - bottle cage
    - clipless pedal / road bike pedal
    - cycling sock
    - handlebar tape / bar tape
    - cycling cap
    - chamois cream
    - cycling gilet / cycling vest
- title: Fixing a Bike Puncture @ Back Rolling in Minutes
  context: bicycle inner tubes, pumps and puncture repair
  departments: [sports, outdoors]
  not: [motorcycle, car]
  kinds:
    - {kind: inner tube / bike tube, not: [river, pool, snow, float, towable]}
    - tire lever / tyre lever
    - bike patch kit / puncture repair kit / tire patch
    - bike pump / bicycle pump
    - co2 inflator
    - {kind: threaded co2 cartridge, not: [airgun, airsoft, paintball]}
    - tire sealant / tyre sealant / tubeless sealant
    - rim tape / rim strip
    - tubeless repair kit / tubeless plug
    - valve core / valve core remover
    - presta adapter / presta valve adaptor
    - bike pressure gauge / presta gauge
    - bike tire liner / tyre liner
    - bike tire / bike tyre / bicycle tire
- title: Family Bike Ride @ Little Wheels Lead the Way
  context: children's bikes, child seats and trailers
  departments: [sports, outdoors, toys, baby]
  not: [motorcycle, exercise, doll]
  kinds:
    - kid bike / children bike / kid bicycle
    - balance bike
    - kid bike helmet / toddler helmet / child bike helmet
    - child bike seat / baby bike seat
    - {kind: bike trailer / bicycle trailer, not: [cargo, dog, pet]}
    - training wheel / bike stabiliser
    - bike bell / bicycle bell / bike horn
    - bike basket / bicycle basket
    - cruiser bike / comfort bike
    - kid knee pad
    - kid cycling glove / kid bike glove
    - bike streamer / handlebar streamer
    - {kind: tricycle / trike, not: [adult, drift]}
    - bike safety flag
    - bike tow rope / bike tow bar
- title: Winter Cycling @ Ride Through Cold and Rain
  context: warm and waterproof cycling clothing
  departments: [sports, outdoors, clothing]
  season: winter
  not: [motorcycle, summer]
  kinds:
    - winter cycling glove / thermal cycling glove
    - cycling jacket
    - cycling tights / bib tights
    - cycling shoe cover / cycling overshoe
    - thermal cycling jersey / winter cycling jersey
    - cycling skull cap / helmet liner
    - balaclava / neck warmer
    - cycling arm warmer / cycling leg warmer
    - bike fender / bicycle fender / mudguard
    - cycling rain pant / waterproof cycling trouser
    - cycling base layer
    - handlebar mitt / pogie
    - studded bike tire / winter bike tyre
    - wet chain lube
    - waterproof sock
    - helmet rain cover

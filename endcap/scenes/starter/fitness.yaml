# Model-written starter scenes: fitness and training.
- title: Home Gym @ Get Strong Without Leaving
  context: strength training equipment for home workouts
  departments: [sports]
  kinds:
    - {kind: dumbbell / dumbell / hand weight, not: [water, aquatic, pool, necklace, keychain, dog, toy, rattle, earring, charm, bottle]}
    - {kind: kettlebell, not: [keychain, necklace, toy, charm]}
    - {kind: resistance band / exercise band / workout band / resistance tube, not: [face, jaw, finger, swim]}
    - weight bench / workout bench
    - {kind: pull up bar / chin up bar / pullup bar, not: [toddler]}
    - {kind: exercise mat / workout mat / fitness mat / gym mat, not: [treadmill, baby, play]}
    - ab roller / ab wheel
    - push up bar / push up board / push up handle / pushup bar
    - {kind: medicine ball / slam ball / wall ball, not: [lacrosse, sticky, tea, toy]}
    - {kind: jump rope / skipping rope, doubt: 1, not: [double dutch, chinese, party]}
    - gym flooring / gym floor tile
    - suspension trainer
    - {kind: dumbbell rack / weight rack, not: [tractor, fishing]}
    - {kind: exercise ball / stability ball / balance ball, not: [hand, stress, finger, squeeze, birthing, hamster, jaw, dog, horse, cat]}
    - {kind: dip station / dip bar, not: [food, chip, ice cream]}
    - {kind: barbell, not: [piercing, necklace, tongue, nipple, earring, eyebrow, belly, jewelry, 14g, 16g]}
    - {kind: weight plate, not: [canopy, umbrella, tent, scuba, golf, scale, tractor, calibration, vest]}
    - {kind: weighted vest / weight vest, not: [sensory, autism, dog]}
    - {kind: ankle weight, not: [scuba, diving]}
    - {kind: hand grip strengthener / grip trainer, doubt: 1, not: [golf, tennis, pencil]}
    - {kind: power tower, not: [strip, outlet, surge, usb]}
    - cable machine attachment / gym cable attachment / tricep rope
    - workout glove / gym glove
    - {kind: balance trainer, doubt: 1, not: [surf, golf]}
    - workout sandbag
    - {kind: home gym system / home gym machine / smith machine, doubt: 1, not: [replacement]}
    - {kind: power rack / squat rack / power cage, not: [pdu, server, outlet, supply]}
- title: Heavy Lifting Day @ Chase a New Best
  context: barbell weightlifting and powerlifting equipment
  departments: [sports, clothing]
  kinds:
    - {kind: barbell / olympic bar, not: [piercing, shirt, necklace, tongue, nipple, aquatic, pool, earring, eyebrow, belly, jewelry, 14g, 16g, toy]}
    - {kind: weight plate / bumper plate / olympic plate, not: [canopy, umbrella, tent, scuba, golf, vest, scale, tractor, calibration]}
    - {kind: weightlifting belt / lifting belt / powerlifting belt / gym belt, not: [transfer, gait, patient, warehouse, running, moving, sling, crane, sauna, face, suspenders]}
    - {kind: lifting strap, not: [furniture, moving, sling, crane, rigging, hoist, face, kayak, leg lifter, webbing, tow, cargo, appliance, mattress, dog, patient]}
    - {kind: wrist wrap, not: [boxing, ice, carpal, bowling, mma]}
    - {kind: squat rack / power rack / power cage / squat stand, not: [pdu, server, outlet, supply]}
    - barbell collar / barbell clamp / barbell clip
    - {kind: lifting glove / weightlifting glove / gym glove / workout glove, doubt: 1}
    - {kind: knee wrap / weightlifting knee sleeve, doubt: 1, not: [ice, heated, cold, heating, arthritis, magnetic, surgery, horse]}
    - {kind: gym chalk / liquid chalk, doubt: 1, not: [marker, pool, billiard, chalkboard, pen]}
    - barbell pad / squat pad
    - weightlifting shoe
    - dip belt
    - {kind: curl bar, doubt: 1, not: [hair, soap, shampoo]}
    - {kind: trap bar / hex bar, not: [stock, steel rod, brass, aluminum, drain]}
    - {kind: dumbbell, doubt: 1, not: [neoprene, water, aquatic, pool, vinyl, aerobic, toy, dog, keychain]}
    - {kind: weight bench, doubt: 1}
    - {kind: kettlebell, doubt: 3}
    - {kind: weight plate rack / weight tree / bumper plate rack, not: [dish, kitchen, display, license]}
    - {kind: landmine attachment, doubt: 1}
    - lifting elbow sleeve
    - {kind: weight lifting hook / weightlifting hook / deadlift hook, not: [crane, hoist, rigging, chain, swivel]}
    - deadlift jack
- title: Morning Yoga @ Breathe, Stretch, Begin
  context: yoga mats, props and clothing
  departments: [sports, clothing]
  kinds:
    - yoga mat
    - {kind: yoga block / yoga brick, not: [toy]}
    - yoga strap / yoga belt / stretching strap
    - {kind: yoga pant / yoga legging / yoga capri / yoga tights, doubt: 1, not: [dress pant, office, work, business, festival, fleece lined]}
    - yoga towel
    - yoga bolster
    - {kind: yoga wheel, not: [ab]}
    - {kind: yoga top / yoga tank / yoga shirt, doubt: 1, not: [funny]}
    - yoga sock
    - yoga mat bag / yoga bag
    - yoga blanket
    - {kind: meditation cushion / zafu / meditation pillow, doubt: 1}
    - {kind: yoga bra / yoga sports bra / low impact sports bra, doubt: 1, not: [high impact, running, push up]}
    - {kind: yoga short, doubt: 1}
    - yoga knee pad
    - yoga mat strap / yoga mat sling
    - yoga mat cleaner
    - {kind: yoga ball, doubt: 3, not: [chair, massage]}
    - {kind: yoga headband, doubt: 1, not: [winter, ear warmer]}
    - {kind: yoga hammock / yoga swing, doubt: 4}
    - {kind: yoga jumpsuit, doubt: 2}
    - {kind: yoga eye pillow / meditation eye pillow, doubt: 1}
- title: Pilates Class @ Strong from the Core
  context: pilates and barre equipment and clothing
  departments: [sports, clothing]
  kinds:
    - pilates ring / pilates circle / pilates magic circle
    - pilates ball
    - pilates mat
    - {kind: pilates sock / barre sock / yoga sock, not: [soccer, football, baby, toddler, hospital, basketball, trampoline, slipper, hockey]}
    - pilates bar
    - pilates reformer
    - {kind: ankle weight / wrist weight, doubt: 1, not: [scuba, diving]}
    - {kind: resistance loop band / booty band / resistance band / exercise band, doubt: 3, not: [pull up, pullup, powerlifting, swim, finger, heavy duty, handles, door anchor]}
    - {kind: core slider / gliding disc / exercise slider, doubt: 1, not: [furniture]}
    - {kind: foam roller, doubt: 3, not: [hair, paint]}
    - {kind: workout legging / yoga pant / yoga legging, doubt: 1, not: [festival]}
    - {kind: neoprene dumbbell / hand weight, doubt: 3, not: [water, aquatic, pool, cast iron hex]}
    - {kind: ballet barre, doubt: 4}
    - {kind: yoga mat / exercise mat, doubt: 1, not: [treadmill, equipment, puzzle, interlocking]}
    - {kind: yoga block, doubt: 3}
    - {kind: workout tank top, doubt: 3, not: [stringer, bodybuilding, sauna]}
    - {kind: sports bra, doubt: 1, not: [high impact, running, extreme, no bounce, maximum support, high support]}
    - {kind: stability ball / exercise ball, doubt: 3, not: [hand, stress, finger, squeeze, birthing, chair, slam, medicine, dog, hamster]}
    - {kind: balance pad / balance disc, doubt: 5, not: [wiggle, sensory, seat]}
    - {kind: thigh toner, doubt: 5}
    - {kind: pilates box / pilates spine corrector / pilates arc / pilates chair, doubt: 1}
    - {kind: reformer strap / reformer loop / reformer mat, doubt: 1}
- title: Out for a Run @ One More Mile
  context: running shoes, clothing and accessories
  departments: [sports, clothing, electronics]
  kinds:
    - {kind: running shoe / running trainer / running sneaker / jogging shoe, not: [toddler, baby, spike, steel toe]}
    - running short
    - {kind: running shirt / running top / running tee / running tank, not: [funny]}
    - {kind: running sock, not: [soccer, football, baseball, softball, basketball, hockey, ski, volleyball, steel toe]}
    - running tights / running legging
    - {kind: sports bra, doubt: 1, not: [low impact, light support, sleep, nursing]}
    - {kind: running belt / running waist pack / running fanny pack, not: [treadmill]}
    - {kind: running watch / gps watch, not: [golf, dive, aviation, marine, kids]}
    - {kind: phone armband / running armband, not: [scanner, warehouse]}
    - {kind: sport earbud / running headphone / running earbud / sport headphone / bone conduction headphone, not: [swimming, sleep]}
    - running jacket
    - {kind: running hat / running cap, not: [children, toddler]}
    - {kind: reflective running vest / running light / reflective armband, not: [daytime, drl, trailer, truck, boat, board, navigation, marker, led strip, motorcycle, tail, brake, fog, bumper, turn signal]}
    - {kind: running water bottle / handheld water bottle, doubt: 1}
    - {kind: running glove, not: [football, receiver]}
    - running headband
    - {kind: hydration vest / running hydration pack, not: [tactical, motorcycle, dog]}
    - running sunglasses
    - {kind: running pant, doubt: 1, not: [sauna]}
    - {kind: running skort / running skirt, doubt: 1}
    - running insole
    - {kind: fitness tracker, doubt: 2, not: [dog, kids]}
    - {kind: running neck gaiter, doubt: 1}
- title: Marathon Day @ Fuel for the Finish Line
  context: endurance race nutrition and running accessories
  departments: [sports, health, grocery, clothing]
  kinds:
    - {kind: energy gel, not: [shower, face, eye, hair, insole, nail, massage]}
    - {kind: electrolyte tablet / electrolyte powder / electrolyte drink / electrolyte mix / hydration powder, doubt: 1, not: [hangover, pediatric, horse, poultry, dog, calf, chicken, keto, fasting]}
    - {kind: hydration vest / running vest, not: [weighted, weight, puffer, insulated, heated, fleece]}
    - race number belt / race bib belt
    - anti chafe balm / anti chafing stick / anti chafe stick / chafing cream
    - {kind: running compression sock / calf sleeve / running sock, doubt: 1, not: [medical, soccer, football, nurse, tennis]}
    - {kind: energy chew, not: [focus, gaming, dog]}
    - {kind: marathon running shoe / road running shoe / running shoe, doubt: 2, not: [spike, sprint, trail, toddler, kids, steel toe]}
    - running singlet / running tank
    - {kind: blister plaster / blister bandage, doubt: 1}
    - {kind: soft flask, not: [liquor, hip]}
    - {kind: heart rate monitor, doubt: 2, not: [fetal, doppler, oximeter, blood pressure, ekg, baby, horse]}
    - running visor
    - {kind: no tie lace / elastic lace, doubt: 3, not: [dress, trim, boot, fabric, sewing, ribbon, headband, wig, kids]}
    - {kind: medal hanger / medal holder / medal display, doubt: 3, not: [gymnastics, wrestling, soccer, dance, swimming, military, karate, taekwondo, coin, pin]}
    - {kind: running short, doubt: 1}
    - {kind: gps running watch, not: [golf]}
    - {kind: running sunglasses, doubt: 1}
    - {kind: running hat / running cap, doubt: 1, not: [children, toddler]}
    - {kind: kinesiology tape, doubt: 2}
    - {kind: hydration belt / running belt, not: [treadmill]}
    - {kind: energy bar, doubt: 2, not: [protein, meal]}
    - running arm sleeve
    - {kind: salt tablet, doubt: 1, not: [softener, pool, neti, nasal, brine, aquarium, chlorine, water treatment]}
- title: Indoor Cardio @ Get Your Heart Pumping
  context: cardio machines and aerobic exercise equipment
  departments: [sports, electronics]
  kinds:
    - {kind: treadmill / walking pad, not: [dog, cat, toy, hamster, replacement]}
    - exercise bike / stationary bike / indoor cycling bike / spin bike / recumbent bike
    - {kind: rowing machine / rower, not: [replacement]}
    - {kind: elliptical, not: [chainring, stylus, mirror, duct, leaf spring, pool, cartridge, reflector]}
    - {kind: stepper, not: [motor, driver, drill, stone, gauge]}
    - {kind: jump rope / skipping rope / speed rope, not: [double dutch, chinese]}
    - {kind: aerobic step / step platform, not: [ladder, rv, work, stool, truck, scaffold, pool, dog]}
    - {kind: fitness trampoline / rebounder / mini trampoline, doubt: 1, not: [soccer, lacrosse, baseball, volleyball, basketball, tennis, net, toddler]}
    - {kind: heart rate monitor, doubt: 1, not: [fetal, doppler, oximeter, blood pressure, ekg, baby, horse]}
    - {kind: fitness tracker / activity tracker / fitness watch / pedometer, doubt: 2, not: [dog, kids]}
    - treadmill mat / exercise equipment mat
    - weighted hula hoop / fitness hoop / exercise hoop
    - {kind: battle rope, doubt: 1}
    - {kind: pedal exerciser, doubt: 1}
    - {kind: plyo box / plyometric box, doubt: 2}
    - exercise bike seat cushion
    - {kind: treadmill lubricant, doubt: 3}
    - {kind: gym towel, doubt: 4, not: [golf, beach]}
    - {kind: vertical climber, not: [plant, trellis]}
    - {kind: stair climber / ski erg, doubt: 1, not: [cart, dolly, truck, wheelchair, toddler]}
- title: Off to the Gym @ Pack It and Go
  context: gym bags, bottles and workout clothing
  departments: [sports, clothing, luggage, kitchen]
  kinds:
    - {kind: gym bag / sports duffel / gym duffel / gym duffle, not: [sandbag, punching, hockey, baseball, bat, ski, golf, bowling, soccer, tennis]}
    - {kind: shaker bottle / protein shaker / shaker cup, not: [cocktail, spice, salt, seasoning, sugar, cheese]}
    - {kind: gym towel / sweat towel / workout towel, not: [golf, beach]}
    - {kind: workout shirt / gym shirt / athletic shirt / workout top, not: [fishing, golf, swim, cycling, graphic, funny, polo, baseball, football]}
    - {kind: gym short / workout short / athletic short / training short, not: [swim, golf, padded, toddler]}
    - workout legging / gym legging / yoga pant / athletic legging
    - sports bra
    - {kind: training shoe / gym shoe / cross trainer shoe / workout shoe, doubt: 1, not: [soccer, baseball, turf, cleat, wrestling, ballet, toddler, football, basketball]}
    - workout glove / gym glove
    - {kind: sports water bottle / gym water bottle, doubt: 1, not: [bike, bicycle, cycling, hockey]}
    - {kind: locker lock / gym padlock, not: [cam, cabinet, hitch, axle, built in, master key]}
    - {kind: athletic sock / sports sock, doubt: 1, not: [soccer, football, baseball, softball, hockey, ski, hiking, volleyball, tube, knee high, toddler]}
    - {kind: sweatband / sports headband, doubt: 1, not: [hard hat, helmet, welding, ear warmer, winter, headphone, tennis, costume]}
    - {kind: jogger / sweatpant / track pant, doubt: 2, not: [stroller, baby, scrub, pajama, sherpa, work, golf, hiking, toddler, cargo, denim, jean]}
    - {kind: workout tank top, doubt: 1}
    - {kind: workout hoodie / track jacket, doubt: 1}
    - {kind: compression shirt, doubt: 1, not: [padded, football, gynecomastia, shapewear, surgery, swim]}
    - {kind: drawstring backpack / gym sack, doubt: 2, not: [party, bulk, kids]}
    - {kind: shower shoe / shower slide, doubt: 1, not: [cover, scrubber]}
    - {kind: lifting strap, doubt: 1, not: [furniture, moving, sling, crane, rigging, hoist, kayak, webbing, tow, cargo, appliance, mattress, face]}
    - {kind: phone armband, doubt: 2}
    - {kind: resistance band, doubt: 2}
- title: Post-Workout Recovery @ Roll, Stretch and Refuel
  context: muscle recovery and sports therapy products
  departments: [sports, health]
  kinds:
    - {kind: foam roller, not: [hair, paint, craft, brayer]}
    - massage gun / percussion massager
    - {kind: massage ball / lacrosse ball, not: [stress, fidget, facial, nocsae, game, practice, herbal, dryer, ice globe]}
    - {kind: muscle roller stick / massage stick / muscle roller / massage roller, not: [face, facial, jade, eye, derma, cellulite]}
    - stretching strap / stretch strap / yoga strap
    - {kind: kinesiology tape, doubt: 1}
    - {kind: ice pack / cold pack, doubt: 2, not: [lunch, cooler, breast, perineal, eye, face, jaw, migraine, headache, wisdom, insulin, shipping, hemorrhoid, surgery, kids, boo boo, dry ice, postpartum]}
    - {kind: protein powder / whey protein / protein shake, doubt: 1, not: [collagen, meal replacement, weight loss, kids, dog]}
    - {kind: muscle rub / muscle balm / pain relief gel / pain relief cream, doubt: 2, not: [oral, tooth, hemorrhoid, tattoo, burn, sunburn, neuropathy, canker, horse, equine, dog]}
    - {kind: epsom salt, doubt: 1, not: [plant, garden, fertilizer, poultice, horse]}
    - {kind: compression sleeve, doubt: 3, not: [sun, uv, tattoo, lymphedema, padded, slimming, gaming, bunion, brace, arthritis, carpal, plantar]}
    - {kind: acupressure mat, doubt: 2}
    - {kind: ice bath / cold plunge tub, not: [face, facial, lab, chiller]}
    - {kind: calf stretcher / slant board, doubt: 1, not: [writing, reading]}
    - {kind: bcaa / recovery drink, doubt: 2, not: [hangover]}
    - {kind: protein bar, doubt: 2, not: [meal, kids]}
    - {kind: electrolyte powder / electrolyte drink, doubt: 1, not: [hangover, pediatric, horse, poultry, dog, calf, chicken]}
    - {kind: creatine, doubt: 2}
    - {kind: tens unit / muscle stimulator, doubt: 2, not: [abs, abdominal, facial, face, kegel, pelvic, hip trainer]}
    - {kind: heating pad, doubt: 3, not: [menstrual, period, eye, mattress, reptile, seedling, pet, dog, cat, foot warmer, car]}
    - {kind: compression boot / leg massager, doubt: 2}
    - {kind: recovery slide / recovery sandal, doubt: 1}
    - {kind: recovery compression sock / athletic compression sock / sports compression sock, doubt: 1, not: [diabetic, embolism, nurse, maternity, pregnancy, flight, zipper]}
    - {kind: shaker bottle, doubt: 3, not: [cocktail, spice, salt, seasoning]}
- title: Swimming Laps @ Own Your Lane
  context: swim training equipment and competitive swimwear
  departments: [sports, clothing]
  kinds:
    - {kind: swim goggle / swimming goggle, not: [snorkel, scuba, nose cover, diving mask, toddler, baby, dog]}
    - {kind: swim cap / swimming cap / bathing cap, not: [shower, flower, floral, turban, sun, toddler, baby]}
    - {kind: athletic swimsuit / training swimsuit / racing swimsuit / competition swimsuit / racerback swimsuit, doubt: 1}
    - {kind: swim jammer / swim brief / swimsuit jammer, doubt: 1, not: [diaper, thong, sexy, incontinence, signal]}
    - {kind: kickboard / kick board, not: [scooter, toddler, kitchen, cabinet, plinth]}
    - pull buoy
    - {kind: swim fin / training fin / swimming fin / swim flipper, doubt: 1, not: [scuba, mermaid, monofin, bodyboard, freediving, shark, snorkel, snorkeling]}
    - {kind: swim paddle / hand paddle, not: [kayak, canoe, board, pickleball, ping pong, table tennis, spanking, brush]}
    - {kind: swimming nose clip / swim nose clip / swimmer nose clip / swim nose plug, not: [snoring, snore, shaper, cpap, lifter]}
    - swimming ear plug / swimming earplug / swim ear plug / swim earplug
    - {kind: swim bag, doubt: 1, not: [beach]}
    - {kind: swim towel / swimming towel, doubt: 1, not: [beach, poncho]}
    - swimmer snorkel / training snorkel
    - {kind: swim parka, doubt: 1}
    - {kind: swim belt / aqua belt, doubt: 4, not: [toddler, bubble]}
    - {kind: swim glove / webbed glove, doubt: 3, not: [scuba, surfing, wetsuit, thermal]}
    - {kind: goggle anti fog spray / swim anti fog spray, doubt: 1, not: [windshield, car, hockey, paintball, helmet, mirror, ski]}
    - {kind: goggle case, doubt: 1, not: [ski, snowboard, snow, motocross, fpv, vr, safety, tactical, night vision]}
    - {kind: swim lap counter / swimming lap counter, not: [slot car, knitting, golf]}
    - swim parachute / swim tether
- title: Boxing Training @ Step Into the Ring
  context: boxing and kickboxing training equipment
  departments: [sports]
  kinds:
    - {kind: boxing glove / kickboxing glove, not: [mini, keychain, inflatable, autographed, signed, necklace, pendant, ornament, costume, toy, charm]}
    - {kind: punching bag / punch bag / boxing bag / boxing heavy bag, not: [desktop, desk, bop, duffel, duffle, inflatable, toy, toddler, balloon, keychain]}
    - {kind: hand wrap / handwrap / boxing wrap, not: [ice, arthritis, heated, stretch film, carpal, stretch wrap, pallet, shrink, bracelet]}
    - focus mitt / punch mitt / boxing pad / punching mitt / focus pad / boxing mitt
    - {kind: mouthguard / mouth guard / gum shield, doubt: 1, not: [grinding, night, bruxism, snoring, whitening, lip guard, strap, sleep, dental]}
    - boxing headgear / boxing head guard
    - {kind: speed bag / speed ball, not: [golf, tennis, baseball, pen, ink, paintball]}
    - {kind: jump rope / skipping rope, doubt: 2, not: [kids, double dutch, chinese, beaded]}
    - boxing shoe / boxing boot
    - {kind: boxing short / boxing trunk, not: [underwear, costume]}
    - {kind: reflex ball, not: [baseball, agility]}
    - heavy bag stand / punching bag hanger
    - {kind: boxing timer / gym interval timer / workout interval timer, not: [kitchen, camera, shutter]}
    - {kind: mma glove / punching bag glove / heavy bag glove, doubt: 3}
    - {kind: kick pad / thai pad / strike shield, doubt: 3, not: [drum, scooter, surfboard, traction, football, door, seat, bass, gate]}
    - {kind: groin protector / groin guard, doubt: 2, not: [cricket, baseball, hockey, lacrosse]}
    - double end bag
    - {kind: boxing body protector, doubt: 1}
    - {kind: boxing knuckle guard / gel knuckle guard, doubt: 1, not: [motorcycle, motocross, knife, atv]}
    - {kind: glove deodorizer, doubt: 1, not: [hockey, goalkeeper]}
    - {kind: kickboxing shin guard, doubt: 4}
- title: Martial Arts Class @ Earn the Next Belt
  context: martial arts uniforms and sparring protection
  departments: [sports, clothing]
  kinds:
    - {kind: karate uniform / karate gi / taekwondo uniform / martial arts uniform / kung fu uniform / dobok, not: [costume]}
    - jiu jitsu gi / bjj gi / judo gi
    - {kind: karate belt / martial arts belt / bjj belt / taekwondo belt / judo belt / jiu jitsu belt, not: [display, keychain, rack]}
    - sparring glove / mma glove / karate glove / taekwondo glove
    - {kind: kick pad / kick shield / kicking target / strike pad, not: [drum, scooter, surfboard, traction, football, door, seat, bass, gate]}
    - sparring shin guard / mma shin guard / kickboxing shin guard
    - sparring headgear / taekwondo helmet
    - {kind: mouthguard / mouth guard / gum shield, doubt: 1, not: [grinding, night, bruxism, snoring, whitening, lip guard, strap, sleep, dental]}
    - {kind: groin guard / groin protector, not: [cricket, baseball, hockey, lacrosse]}
    - taekwondo chest guard / karate chest protector
    - rebreakable board / martial arts breaking board / karate breaking board / taekwondo breaking board
    - bjj rash guard / mma rash guard
    - mma short / muay thai short
    - martial arts shoe / taekwondo shoe
    - {kind: punching bag / kickboxing bag / boxing heavy bag, doubt: 3, not: [desktop, desk, bop, duffel, duffle, inflatable, toy, balloon, keychain]}
    - {kind: hand wrap, doubt: 2, not: [ice, arthritis, heated, stretch film, carpal, stretch wrap, pallet, shrink, bracelet]}
    - sparring foot guard / sparring boot
    - grappling dummy
    - {kind: martial arts belt display / karate belt display / taekwondo belt display / karate belt rack, doubt: 2, not: [closet, wrestling, championship]}
    - {kind: leg stretcher, doubt: 1, not: [plantar, foot rocker, calf, ballet, strap]}
    - martial arts pant / karate pant
    - martial arts bag
    - {kind: training nunchaku / foam nunchucks / bo staff, doubt: 2, not: [costume, toy]}
- title: Gymnastics Practice @ Stick the Landing
  context: gymnastics mats, apparatus and leotards
  departments: [sports, clothing]
  kinds:
    - {kind: gymnastics leotard / gymnastics unitard / biketard, not: [doll]}
    - {kind: gymnastics mat / tumbling mat / air track / crash mat, not: [bouldering, climbing, physics, sensory, tent, doll]}
    - {kind: balance beam, not: [scale, stepping stone, obstacle, playground]}
    - {kind: gymnastics bar / kip bar, not: [pull up, doorway]}
    - {kind: gymnastics grip, doubt: 1}
    - {kind: gymnastic ring, doubt: 3, not: [swing set, playground, pull up]}
    - {kind: gym chalk / liquid chalk / chalk ball, doubt: 3, not: [marker, billiard, pool, climbing, chalkboard, pen]}
    - {kind: gymnastics short, doubt: 1}
    - {kind: gymnastics ribbon / dance ribbon, doubt: 1, not: [hair, award, party, favor]}
    - {kind: parallette, doubt: 3, not: [push up, calisthenics]}
    - {kind: gymnastics bag, not: [party, favor, goodie]}
    - gymnastics wristband / gymnastics wrist support
    - {kind: leg stretcher / ballet stretch band, doubt: 3, not: [plantar, foot rocker, calf]}
    - {kind: gymnastics shoe, doubt: 1}
    - {kind: gymnastics hoop, not: [earring]}
    - {kind: gymnastics ball, doubt: 1, not: [yoga, stability, birthing, chalk]}
    - {kind: incline mat / cheese mat, not: [treadmill, charcuterie, board, baby, reflux]}
    - gymnastics springboard
    - {kind: gymnastics legging, doubt: 1}

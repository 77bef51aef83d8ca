# Model-written starter scenes: DIY, workshop and home improvement jobs.
- title: Painting a Room @ A Fresh Coat This Weekend
  context: interior wall paint and painting tools
  departments: [tools, industrial]
  kinds:
    - {kind: interior paint / wall paint / emulsion paint / latex paint / ceiling paint, not: [automotive, car, body, marine, spray, chalkboard, pool]}
    - {kind: paint roller / roller frame / mini roller, not: [brayer, ink, derma, massage, craft, kid, toddler]}
    - {kind: paint brush / paintbrush / sash brush / trim brush / wall brush, doubt: 2, not: [artist, watercolor, miniature, face, nail, kids, craft, makeup, canvas, detail, acrylic painting, oil painting, hobby, model, toddler, body]}
    - {kind: painters tape / masking tape, doubt: 1, not: [washi, automotive, drafting, decorative, kapton, vinyl, pinstripe, model]}
    - drop cloth / dust sheet / dropcloth
    - {kind: paint tray / roller tray, not: [palette, watercolor, artist, kids, rolling]}
    - {kind: wall primer / interior primer / drywall primer / stain blocking primer, not: [bulb, pvc, auto, pump]}
    - roller cover / roller sleeve
    - {kind: paint edger / paint pad, not: [stamp, watercolor, paper, sketch]}
    - {kind: paint extension pole / extension pole, doubt: 3, not: [camera, selfie, pool, speaker, fan, saw, shower, duster, squeegee, bulb, microphone]}
    - {kind: paint stirrer / paint mixer, doubt: 2, not: [vortex, miniature, model, nail]}
    - paint can opener
    - {kind: step ladder / stepladder, doubt: 2, not: [pool, boat, rv, pet]}
    - {kind: spackle / wall filler / spackling, doubt: 1}
    - {kind: sanding sponge / sanding block, doubt: 2, not: [nail, automotive, model]}
    - {kind: paint sprayer, doubt: 2, not: [automotive, airbrush, gravity feed]}
    - {kind: paint pail / paint cup / paint bucket, doubt: 1, not: [kids, artist, airbrush, spray gun, no spill]}
    - putty knife / painter tool
    - {kind: paint scraper, doubt: 2, not: [3d printer, palette]}
    - {kind: masking film / masking paper, doubt: 2, not: [automotive, frisket, airbrush]}
    - painter caulk
    - {kind: paint strainer, doubt: 1, not: [automotive]}
- title: Hanging Wallpaper @ Pattern Without the Bubbles
  context: wallpaper and paperhanging tools
  departments: [tools, home]
  kinds:
    - {kind: wallpaper / wall paper / wallcovering, not: [dollhouse, countertop, locker]}
    - wallpaper paste / wallpaper adhesive
    - {kind: wallpaper smoother / smoothing tool, doubt: 1, not: [caulk, cake, fondant, clay, hair, concrete, vinyl wrap, silicone, nail]}
    - {kind: seam roller, doubt: 1, not: [sewing, quilting, roofing, carpet, sound deadening]}
    - {kind: pasting brush / wallpaper brush, not: [pastry, flux]}
    - {kind: wallpaper steamer, doubt: 1}
    - {kind: wallpaper scraper / wallpaper scoring tool, doubt: 1}
    - {kind: wall mural, doubt: 1, not: [tapestry, backdrop]}
    - {kind: wallpaper border / wall border, doubt: 1, not: [bulletin, classroom, tile]}
    - {kind: snap off knife / utility knife, doubt: 2, not: [kitchen, chef, serrated, paring, steak]}
    - {kind: plumb bob, doubt: 3}
    - pasting table
    - {kind: laser level / spirit level, doubt: 3, not: [rotary, surveying, rifle, camera]}
    - {kind: wallpaper remover / wallpaper stripper, doubt: 1}
    - {kind: wallpaper primer / wall primer, doubt: 2}
    - {kind: lining paper / wall liner, doubt: 1, not: [drawer, shelf, baking, basket, trailer]}
    - wallpaper tool kit
    - {kind: step ladder / stepladder, doubt: 3}
    - {kind: tape measure, doubt: 3, not: [body, sewing, tailor, open reel]}
- title: Patching the Walls @ Smooth as New
  context: drywall repair and plastering tools
  departments: [tools, industrial]
  kinds:
    - {kind: drywall patch / wall repair kit / wall patch, not: [panel, cable, tent, ethernet]}
    - {kind: joint compound, not: [pipe, thread, thermal, electrical]}
    - {kind: spackle / wall filler / spackling / patching compound, not: [makeup, face]}
    - {kind: putty knife / filling knife, not: [palette, cake]}
    - taping knife / joint knife / drywall knife
    - {kind: drywall tape / joint tape, not: [pipe, thread, kinesiology, flashing, floor, carpet]}
    - mud pan
    - drywall sander / pole sander
    - {kind: sanding sponge / sanding block, doubt: 1, not: [nail, automotive, model]}
    - drywall saw / jab saw
    - {kind: drywall screw, doubt: 1}
    - {kind: plastering trowel / drywall trowel / finishing trowel, doubt: 1, not: [concrete, cement, pool, notched]}
    - {kind: corner bead, doubt: 1, not: [jewelry]}
    - {kind: dust mask, doubt: 3, not: [cycling, motorcycle, fashion, gaiter]}
    - drywall hawk / plaster hawk
    - sanding screen / drywall sandpaper
    - {kind: corner trowel / drywall corner tool, not: [concrete, cement]}
    - wall texture spray / drywall texture / texture sprayer
    - {kind: mud mixer / mixing paddle, doubt: 2, not: [kitchen, brewing, mash, dough, bread]}
    - {kind: drywall screw gun / drywall screwdriver, doubt: 3}
    - patching plaster
    - drywall rasp
    - {kind: drywall square, doubt: 2}
- title: Laying Tile @ Straight Lines, Clean Grout
  context: wall and floor tile with tiling tools
  departments: [tools, industrial]
  kinds:
    - {kind: ceramic tile / porcelain tile / mosaic tile / floor tile / wall tile / subway tile / glass tile / marble tile, doubt: 1, not: [vinyl, carpet, foam, coaster, sublimation, craft, peel stick, trivet, sticker, decal, address, house number]}
    - {kind: tile cutter / tile saw, not: [vinyl, laminate, carpet]}
    - tile spacer
    - notched trowel / notch trowel
    - grout float
    - {kind: sanded grout / unsanded grout / tile grout / grout, doubt: 1, not: [pen, cleaner, brush, craft]}
    - {kind: tile adhesive / thinset / tile mortar, not: [vinyl, carpet, ceiling, peel stick]}
    - tile leveling system / tile leveler
    - {kind: tile nipper, not: [craft]}
    - grout sponge
    - grout sealer
    - {kind: tile trim, not: [peel stick]}
    - {kind: tile drill bit / diamond hole saw, doubt: 1}
    - {kind: mixing paddle, doubt: 3, not: [kitchen, brewing, mash, dough, bread, resin]}
    - {kind: knee pad / kneepad, doubt: 2, not: [volleyball, skate, dance, yoga, basketball, motorcycle, tactical, wrestling, bike, cycling, football, baby, kid, compression]}
    - {kind: tile saw blade / tile diamond blade / porcelain blade, doubt: 1, not: [lapidary, asphalt, jewelry, microdermabrasion]}
    - margin trowel
    - {kind: grout saw / grout removal tool, doubt: 1}
    - {kind: grout bag, doubt: 1}
    - {kind: backer board / cement board, doubt: 1, not: [comic, picture, frame, mat, foam, poster]}
    - {kind: rubber mallet, doubt: 3, not: [drum, percussion, xylophone, tent, jewelry]}
    - {kind: chalk line, doubt: 3}
- title: Putting Down New Floors @ Plank by Plank
  context: laminate and vinyl flooring and installation tools
  departments: [tools, industrial]
  kinds:
    - {kind: laminate flooring, not: [cleaner, mop]}
    - {kind: vinyl plank / vinyl flooring / vinyl floor tile, not: [marine, boat, garage, wall]}
    - {kind: hardwood flooring / engineered flooring / bamboo flooring, not: [cleaner, mop]}
    - {kind: underlayment / underlay, not: [roof, roofing, pond, pool, rug, mattress, tile membrane]}
    - tapping block
    - flooring pull bar
    - flooring spacer
    - laminate cutter / flooring cutter
    - {kind: transition strip / threshold strip / t molding / floor reducer, not: [tile edge, arcade, garage]}
    - {kind: rubber mallet, doubt: 2, not: [drum, percussion, xylophone, tent, jewelry]}
    - {kind: knee pad / kneepad, doubt: 2, not: [volleyball, skate, dance, yoga, basketball, motorcycle, tactical, wrestling, bike, cycling, football, baby, kid, compression]}
    - {kind: contour gauge, doubt: 2}
    - flooring nailer / floor nailer
    - {kind: flooring adhesive / floor adhesive, doubt: 1, not: [tape, decal, peel stick]}
    - flooring nail / flooring cleat / flooring staple
    - {kind: floor roller, doubt: 1, not: [paint, lint, vacuum, brush, door, foam]}
    - {kind: floor scraper, doubt: 2, not: [ice, squeegee, mat, mop, car]}
    - {kind: quarter round / baseboard molding / shoe molding, doubt: 2, not: [router, bit, ceramic]}
    - {kind: jamb saw / undercut saw / flush cut saw, doubt: 2}
    - {kind: moisture meter, doubt: 3, not: [soil, plant, grain, skin, hay, firewood]}
    - {kind: carpet knee kicker / carpet stretcher, doubt: 3}
    - flooring installation kit
    - {kind: stair nose / stair nosing, doubt: 1}
- title: Fixing a Leak @ Stop the Drip
  context: plumbing repair tools and pipe fittings
  departments: [tools, industrial]
  kinds:
    - pipe wrench
    - basin wrench
    - {kind: ptfe tape / thread seal tape / plumbers tape / teflon tape / thread tape, not: [gas line, sealer machine, fiberglass, heat sealer, vacuum sealer]}
    - plumbers putty
    - {kind: pipe cutter / tubing cutter / tube cutter, doubt: 2, not: [exhaust, brake, glass, bicycle, pneumatic, fuel]}
    - {kind: groove joint pliers / water pump pliers / tongue groove pliers, doubt: 1}
    - {kind: faucet cartridge / tap cartridge / shower cartridge, not: [filter, filtration]}
    - faucet washer / tap washer
    - {kind: faucet supply line / flexible tap connector / supply line / faucet connector / toilet connector, doubt: 1, not: [gas, propane, fuel, oil, air, ice maker]}
    - {kind: shut off valve / angle stop valve / shutoff valve / stop valve, doubt: 1, not: [fuel, gas, propane, air, garden hose, mower, irrigation, sprinkler, ro, pneumatic]}
    - {kind: p trap / sink trap, doubt: 1, not: [hair, grease, condensate]}
    - {kind: compression fitting / pex fitting / pipe fitting / push fit fitting, doubt: 2, not: [air, pneumatic, hydraulic, brake, conduit, coaxial, furniture, gas, barb, stainless, irrigation, drip, sanitary]}
    - {kind: toilet flapper / toilet fill valve / tank flapper, doubt: 1}
    - pipe repair clamp / pipe repair tape
    - {kind: adjustable wrench / adjustable spanner, doubt: 1, not: [pin, hook, coilover]}
    - faucet repair kit
    - faucet stem
    - faucet o ring / plumbing o ring
    - {kind: toilet wax ring / wax ring, not: [jewelry, carving, casting]}
    - {kind: pipe thread sealant / pipe joint compound, doubt: 1}
    - {kind: pvc coupling / pvc elbow / pvc fitting, doubt: 3, not: [furniture, conduit, electrical, dust, irrigation, pool]}
    - {kind: copper fitting / copper coupling / copper elbow, doubt: 2}
    - {kind: ball valve, doubt: 2, not: [gas, pneumatic, hydraulic, motorized, brewing, air, sanitary, flanged, hose, pool, fuel]}
    - {kind: pipe nipple, doubt: 4, not: [furniture, shelf, black, lamp, conduit]}
    - {kind: flush valve / toilet repair kit, doubt: 1, not: [urinal, flushometer, irrigation]}
- title: Remodeling the Bathroom @ New Fixtures, New Feel
  context: bathroom fixtures and fittings for a renovation
  departments: [tools, home]
  kinds:
    - {kind: bathroom vanity / vanity unit, not: [stool]}
    - {kind: bathroom faucet / basin tap / lavatory faucet / centerset faucet / widespread faucet, not: [commercial, metering]}
    - {kind: bathroom sink / vessel sink / pedestal sink / lavatory sink, not: [rv, commercial, portable]}
    - {kind: shower head / showerhead / hand shower / handheld shower, not: [camping, portable, rv, outdoor, pet, emergency, eyewash]}
    - {kind: shower door / shower enclosure, not: [seal, sweep, roller, tent]}
    - {kind: bathtub / soaking tub, doubt: 1, not: [baby, mat, portable, foldable, inflatable, ice, dollhouse, toy, caddy, tray, pillow, dog, foot]}
    - one piece toilet / two piece toilet / elongated toilet
    - {kind: toilet seat, doubt: 1, not: [raised, potty, portable, bucket, commode, training, cushion, disposable, kid]}
    - {kind: vanity light / bath light / vanity fixture, not: [hollywood, strip, visor, stick on]}
    - {kind: medicine cabinet, not: [first aid, narcotic, lock box]}
    - {kind: towel bar / towel rail, not: [kitchen, over cabinet, paper towel]}
    - {kind: bathroom exhaust fan / bathroom extractor fan / bath fan / ventilation fan, doubt: 1, not: [attic, greenhouse, inline, rv, shutter, grow, crawl space]}
    - shower valve / shower faucet / shower trim / valve trim
    - {kind: shower drain, doubt: 1}
    - bathroom caulk / bathroom sealant
    - tub spout
    - tub faucet / tub filler
    - {kind: bathroom mirror / vanity mirror, doubt: 1, not: [tabletop, handheld, travel, compact, visor, desk, makeup, magnifying, shaving]}
    - pop up drain
    - shower arm
    - {kind: shower rod, doubt: 1}
    - {kind: grab bar, doubt: 2, not: [jeep, boat, rv, atv, bed]}
- title: Renovating the Kitchen @ From Cabinets to Faucet
  context: kitchen fixtures and cabinet hardware for a remodel
  departments: [tools, home, kitchen]
  kinds:
    - {kind: kitchen faucet / kitchen tap, not: [outdoor]}
    - {kind: kitchen sink, not: [portable, camping, commercial, play, rv]}
    - {kind: cabinet pull / cabinet handle / drawer pull / bar pull / cup pull / appliance pull, doubt: 1, not: [file cabinet, speaker, recessed]}
    - {kind: cabinet knob / drawer knob, doubt: 1, not: [kid, nursery]}
    - {kind: backsplash tile / splashback / backsplash / subway tile, not: [bathroom vanity, pool]}
    - {kind: range hood / cooker hood, not: [rv, commercial]}
    - {kind: under cabinet light / undercabinet light / under cabinet lighting, doubt: 1}
    - {kind: cabinet hinge / concealed hinge / overlay hinge, doubt: 1, not: [jewelry, marine]}
    - {kind: drawer slide / drawer runner, doubt: 2, not: [keyboard, server, truck, toolbox, dresser, center mount, refrigerator]}
    - garbage disposal / waste disposal unit / disposer
    - {kind: cabinet paint, doubt: 1}
    - {kind: sliding cabinet organizer / pull out organizer, doubt: 2}
    - {kind: kitchen island pendant / island light / mini pendant, doubt: 1, not: [necklace, charm, outdoor]}
    - cabinet hardware jig
    - {kind: pot filler, doubt: 1, not: [planter, vase]}
    - {kind: sink strainer / basket strainer, doubt: 2, not: [bathroom, hair, tub, pool, tea, colander]}
    - {kind: sink soap dispenser / built in soap dispenser, doubt: 1, not: [bathroom, ceramic, sponge, touchless]}
    - sink grid
    - {kind: bar faucet / prep faucet, doubt: 2}
    - {kind: kitchen cabinet / base cabinet, doubt: 1, not: [play, dollhouse, outdoor, bathroom, garage]}
    - {kind: cooktop, doubt: 2, not: [portable, camping, countertop, rv, hot plate]}
    - {kind: faucet side spray / side sprayer, doubt: 1}
    - {kind: instant hot water dispenser, doubt: 1, not: [countertop, kettle, boiler, bottle]}
- title: Updating the Wiring @ Switches, Sockets and Sense
  context: electrical outlets, switches and wiring tools
  departments: [tools, industrial]
  kinds:
    - {kind: voltage tester / voltage detector / circuit tester, doubt: 1, not: [automotive, car, battery tester, usb, 6v]}
    - {kind: wire stripper, doubt: 1, not: [coaxial, fiber, scrap, ethernet]}
    - {kind: electrical tape / insulation tape, not: [harness, automotive, foam, pipe]}
    - {kind: wire connector / wire nut, doubt: 2, not: [automotive, trailer, led strip, speaker, pigtail, jst, marine, rc, dupont, solder seal, deutsch]}
    - {kind: gfci outlet / duplex receptacle / wall socket / receptacle / duplex outlet / wall outlet, doubt: 1, not: [trash, waste, cigarette, rv, marine, extender, ashtray, sanitary, tester, surge protector]}
    - {kind: light switch / dimmer switch / wall dimmer / wall switch / single pole switch, doubt: 1, not: [brake, headlight, 12v, refrigerator, inline, fog, led strip, car, motorcycle, boat, lamp cord]}
    - {kind: wall plate / switch plate / wallplate / switchplate / outlet cover, doubt: 1, not: [hdmi, speaker, decorative plate, ceramic plate, baby proofing, coaxial, ethernet, keystone, vga, rca, phone]}
    - {kind: junction box / electrical box / outlet box / switch box, doubt: 1, not: [camera, trailer, solar, hdmi, kvm, project]}
    - {kind: electrical wire / building wire / thhn wire / romex wire, doubt: 2, not: [automotive, marine, silicone, speaker, trailer]}
    - fish tape
    - insulated screwdriver
    - lineman pliers
    - {kind: multimeter / clamp meter, doubt: 1}
    - {kind: circuit breaker, doubt: 2, not: [car, marine, 12v, stereo, trolling, thermal, dc, molded case, 3 pole, audio]}
    - {kind: outlet tester / socket tester / receptacle tester, doubt: 1}
    - {kind: wire terminal / crimp terminal / butt connector, doubt: 4, not: [automotive, marine, battery, speaker]}
    - {kind: crimping tool / crimper, doubt: 3, not: [hair, pex, rj45, coaxial, jewelry, bead, hose, paper, duct, network, dupont, hydraulic, ferrule, pie]}
    - {kind: conduit fitting / conduit connector / electrical conduit, doubt: 1}
    - {kind: cable staple, doubt: 2}
    - {kind: heat shrink tubing, doubt: 4}
    - {kind: diagonal cutter / diagonal pliers / cable cutter, doubt: 2, not: [bicycle, jewelry, wire rope, coaxial]}
    - {kind: load center / breaker panel, doubt: 1}
    - {kind: electrical plug / replacement plug, doubt: 3, not: [drain, spark, trailer, ear, oil, adapter, sink, fuse, banana, audio, xlr]}
- title: Hanging Shelves and Pictures @ Level the First Time
  context: wall fixings and tools for hanging things
  departments: [tools, home, industrial]
  kinds:
    - stud finder / stud sensor
    - {kind: spirit level / torpedo level / laser level / bubble level / box level, doubt: 1, not: [camera, rv, scope, rotary, turntable]}
    - picture hanger / picture hook / sawtooth hanger / d ring hanger
    - {kind: wall anchor / drywall anchor / screw anchor / plastic anchor / wall plug, doubt: 1, not: [usb, charger, adapter, furniture, anti tip, resistance, battle rope]}
    - picture wire
    - {kind: picture hanging strip / mounting tape, doubt: 2, not: [automotive, toupee, printing, led, phone]}
    - {kind: shelf bracket, doubt: 1, not: [refrigerator, gridwall, slatwall, rack mount, server]}
    - {kind: floating shelf / wall shelf / picture ledge, not: [cat, commercial]}
    - french cleat
    - {kind: toggle bolt, doubt: 1}
    - {kind: cordless drill / drill driver, doubt: 1, not: [nail, manicure]}
    - {kind: masonry bit, doubt: 2}
    - {kind: claw hammer, doubt: 1}
    - {kind: tape measure / measuring tape, doubt: 1, not: [body, sewing, tailor, open reel]}
    - {kind: mirror clip / mirror hanger, doubt: 1, not: [car, rearview, visor, motorcycle]}
    - {kind: shelf pin / shelf support, doubt: 4, not: [refrigerator, oven, freezer]}
    - {kind: screw eye / screw hook, doubt: 4, not: [jewelry, pin, pendant, swing, eye bolt, hammock]}
    - picture hanging kit
    - {kind: wall screw / wood screw, doubt: 3, not: [deck, lag]}
    - {kind: screwdriver, doubt: 2, not: [precision, eyeglass, phone, jeweler, torque, watch]}
    - {kind: step stool / step ladder, doubt: 3, not: [toddler, kids, toilet, rv, bed]}
    - shelf standard
- title: Everyday Home Repairs @ Tick Off the Odd Jobs
  context: basic hand tools for household repairs
  departments: [tools, industrial]
  kinds:
    - claw hammer / rip hammer
    - {kind: screwdriver, doubt: 1, not: [eyeglass, phone, jeweler, torque, watch, pentalobe, gunsmith, precision, impact, automotive]}
    - {kind: tape measure / measuring tape / tape rule, not: [body, sewing, tailor, open reel]}
    - {kind: combination pliers / needle nose pliers / slip joint pliers / long nose pliers / pliers set, doubt: 1, not: [jewelry, fishing, beading, snap ring]}
    - {kind: adjustable wrench / adjustable spanner, not: [pin, hook, coilover]}
    - {kind: utility knife, doubt: 1, not: [kitchen, chef, serrated, paring, steak, cutlery, santoku, fixed blade]}
    - {kind: hex key / allen key / allen wrench / hex wrench, doubt: 1, not: [bicycle, rc, guitar, skate]}
    - {kind: cordless drill / drill driver, doubt: 1}
    - {kind: toolbox / tool box / tool bag, doubt: 2, not: [truck, trailer, motorcycle, bicycle, garden, underbody, drawer liner, tackle, art]}
    - household tool kit / home tool set / hand tool set
    - {kind: duct tape, doubt: 1}
    - {kind: super glue, doubt: 1, not: [acrylic nail, eyelash, aquarium, hair, nail tip, fly tying]}
    - {kind: screw assortment / nail assortment, doubt: 2, not: [laptop, eyeglass, computer, rc, watch]}
    - {kind: hacksaw, doubt: 1}
    - {kind: cable tie / zip tie, doubt: 1, not: [stainless, handcuff]}
    - {kind: locking pliers, doubt: 1}
    - {kind: socket set / socket wrench, doubt: 2, not: [axle, spark plug, lug, oxygen sensor, impact]}
    - {kind: spirit level / torpedo level, doubt: 1, not: [camera, rv, scope]}
    - {kind: flashlight, doubt: 3, not: [weapon, uv, diving, rifle, hunting, bike, tactical, kid, keychain]}
    - {kind: drill bit set, doubt: 2, not: [nail, manicure, pcb, micro, dental, sds, annular, end mill, cnc]}
    - {kind: screwdriver bit, doubt: 1}
    - {kind: staple gun, doubt: 2}
    - {kind: epoxy adhesive / epoxy glue, doubt: 2, not: [jewelry, thermal, aquarium]}
    - {kind: hand saw / handsaw, doubt: 2, not: [pruning, bone, camping]}
    - {kind: multi purpose lubricant / penetrating oil, doubt: 1}
- title: Weekend Woodworking @ Make Some Sawdust
  context: woodworking power tools, jigs and clamps
  departments: [tools, industrial]
  kinds:
    - table saw
    - miter saw / mitre saw
    - {kind: wood router / trim router / plunge router / compact router / fixed base router, not: [wifi, wireless]}
    - {kind: router bit, not: [cnc, pcb, stone, granite]}
    - {kind: orbital sander / orbit sander / finishing sander, not: [automotive, drywall, auto body]}
    - {kind: jigsaw / jig saw, not: [puzzle, mat]}
    - {kind: bar clamp / parallel clamp / corner clamp / spring clamp / f clamp, not: [handlebar, roll bar, backdrop, photography, light, exhaust, welding, hose, microphone, drum]}
    - wood glue
    - pocket hole jig
    - {kind: planer / jointer, not: [blade, knives, brick, fishing, trolling, diving, auto]}
    - forstner bit
    - {kind: push stick / push block / featherboard, not: [cuticle]}
    - {kind: wood screw, doubt: 1}
    - {kind: dust collector, doubt: 1, not: [nail, dental, drywall, grinder, industrial, concrete]}
    - {kind: drill press, doubt: 1, not: [magnetic, jeweler, pcb]}
    - {kind: circular saw, not: [metal cutting, concrete, masonry, tile]}
    - {kind: circular saw blade / table saw blade / miter saw blade, not: [metal, diamond, masonry]}
    - {kind: band saw / bandsaw, doubt: 2, not: [meat, metal, portable, bone, glass]}
    - {kind: belt sander, doubt: 1, not: [knife, pipe, tube]}
    - {kind: sanding disc / sanding belt, doubt: 1, not: [automotive, drywall, flap, fiber, pedicure, metal, zirconia]}
    - brad nailer / finish nailer
    - {kind: doweling jig / dowel jig / wood dowel pin, doubt: 1, not: [steel, engine, cylinder, transmission]}
    - scroll saw
    - {kind: router table, not: [wifi]}
    - {kind: countersink bit / brad point bit / spade bit, doubt: 1}
- title: Joinery by Hand @ Dovetails and Patience
  context: traditional woodworking hand tools
  departments: [tools, industrial]
  kinds:
    - {kind: wood chisel / bench chisel / mortise chisel / butt chisel / woodworking chisel, not: [lathe, turning]}
    - {kind: hand plane / block plane / bench plane / jack plane / smoothing plane / shoulder plane, not: [electric, bodysurfing, foam, throwing, glider]}
    - {kind: dovetail saw / tenon saw / back saw / backsaw, not: [power, electric]}
    - {kind: pull saw / japanese saw, not: [pruning, camping]}
    - {kind: coping saw, doubt: 1}
    - {kind: marking gauge, not: [sewing, seam]}
    - marking knife
    - {kind: combination square / try square, not: [machinist]}
    - {kind: wooden mallet / wood mallet, not: [crab, meat, chocolate, drum, croquet, ice, singing]}
    - spokeshave / spoke shave
    - honing guide
    - {kind: sharpening stone / whetstone / waterstone / diamond stone, doubt: 2, not: [kitchen, chef, scythe, chainsaw, rhinestone, ring, pocket, axe, fishing]}
    - {kind: card scraper / cabinet scraper, not: [vinyl, scratch, plastic, cake]}
    - woodworking vise / woodworking vice
    - bench dog
    - {kind: wood rasp / wood file, doubt: 1, not: [foot, nail, rotary, burr]}
    - {kind: sliding bevel / t bevel, doubt: 1}
    - {kind: bit brace / hand brace drill / manual hand drill, doubt: 2, not: [electric, cordless, jewelry, resin, pin vise, nail, auger]}
    - {kind: scratch awl, doubt: 1, not: [leather, sewing]}
    - {kind: miter box / mitre box, doubt: 2}
    - {kind: handscrew clamp / bar clamp, doubt: 2, not: [handlebar, roll bar, light]}
    - {kind: wood glue / hide glue, doubt: 1}
    - {kind: plane iron / plane blade, not: [electric, propeller, rc]}
- title: Turning Wood @ Bowls and Pens Take Shape
  context: wood lathes and woodturning tools
  departments: [tools, crafts]
  kinds:
    - {kind: wood lathe / mini lathe / midi lathe, not: [metal]}
    - bowl gouge / spindle gouge / roughing gouge
    - wood turning tool / lathe chisel / woodturning tool
    - {kind: lathe chuck, doubt: 1, not: [metal, 5c, k11, k12, cnc, collet, watchmaker]}
    - {kind: pen blank, not: [sublimation, ballpoint, stylus, beadable]}
    - pen mandrel
    - {kind: pen turning kit / woodturning pen kit / slimline pen kit, not: [touch, 3d, burning]}
    - {kind: bowl blank / turning blank, not: [sublimation, ceramic, singing]}
    - {kind: lathe tool rest / tool rest, not: [metal, cnc, grinder, welding]}
    - {kind: live center, doubt: 1, not: [cnc, metalworking]}
    - {kind: face shield, doubt: 2, not: [medical, dental, welding, gaiter, disposable, sun, helmet, kid, motorcycle, fishing]}
    - friction polish
    - {kind: sandpaper roll / sandpaper, doubt: 3, not: [automotive, drywall, skateboard, floor, wet dry, disc, nail]}
    - {kind: bench grinder, doubt: 4}
    - {kind: parting tool, not: [metal, carbide, hair, braiding, indexable, carving]}
    - skew chisel
    - lathe faceplate
    - spur center / drive center
    - pen bushing
    - {kind: outside caliper / spring caliper, doubt: 2}
    - {kind: bottle stopper kit, doubt: 1, not: [brewing, rubber, vacuum]}
    - {kind: barrel trimmer, not: [hair, beard]}
- title: Furniture Makeover @ Give It a Second Life
  context: wood stains, paints and furniture refinishing
  departments: [tools, crafts, household]
  kinds:
    - {kind: chalk paint / furniture paint / milk paint, not: [sidewalk, washable, marker]}
    - {kind: wood stain / gel stain, not: [deck, fence]}
    - {kind: furniture wax / finishing wax / paste wax, not: [car, automotive, ski, floor]}
    - {kind: polyurethane finish / wood varnish / polyurethane varnish / shellac finish / wipe on poly, not: [floor, nail, marine]}
    - danish oil / tung oil
    - {kind: sandpaper / sanding sheet / sand paper, doubt: 2, not: [automotive, drywall, skateboard, floor, nail]}
    - {kind: detail sander / palm sander, doubt: 1}
    - wood filler / wood putty
    - {kind: paint scraper, doubt: 2, not: [3d printer, palette, glass]}
    - tack cloth
    - {kind: steel wool, doubt: 2, not: [soap, dish, rodent, mice, scourer]}
    - drawer knob / dresser knob / furniture knob / cabinet knob
    - {kind: furniture leg, doubt: 2, not: [protector, cap, pad, cover, riser, glide, sock]}
    - furniture stencil / furniture transfer
    - {kind: furniture repair marker / furniture touch up marker, doubt: 1}
    - {kind: paint stripper / paint remover, doubt: 1, not: [nail, face, graffiti, aircraft, automotive, wheel]}
    - wood conditioner
    - {kind: stain brush / foam brush / chip brush, doubt: 2, not: [car, wash, makeup, shoe, deck, laundry]}
    - {kind: sanding sponge / sanding block, doubt: 2, not: [nail, automotive, drywall]}
    - {kind: wood veneer / edge banding, doubt: 1}
    - wood applique / wood onlay
    - {kind: drawer pull, doubt: 1}
    - {kind: wood glue, doubt: 2}
- title: Reupholstering a Chair @ New Fabric, Good Bones
  context: upholstery fabric, foam and tools
  departments: [crafts, tools]
  kinds:
    - {kind: upholstery fabric / home decor fabric, not: [cleaner, headliner, automotive, marine, paint, spray]}
    - {kind: upholstery foam / high density cushion foam, not: [memory, cleaner]}
    - {kind: staple gun / upholstery stapler, doubt: 2, not: [cable, wire, flooring, roofing, skin]}
    - {kind: upholstery tack / upholstery nail / decorative nail / furniture nail, not: [push pin, thumbtack]}
    - tack puller / upholstery staple remover / tack lifter
    - upholstery webbing / jute webbing
    - {kind: upholstery batting / polyester wadding / polyester batting, doubt: 1, not: [quilt, crib]}
    - upholstery thread
    - {kind: upholstery needle / curved needle, doubt: 2, not: [hair, weave, wig, suture, beading]}
    - {kind: piping cord / welt cord, doubt: 1, not: [cake, icing]}
    - tack hammer
    - {kind: cover button kit, doubt: 3}
    - {kind: gimp trim, doubt: 1}
    - {kind: fabric scissors, doubt: 2}
    - upholstery staple
    - {kind: spray adhesive / foam adhesive, doubt: 3, not: [hair, wig, basting, headliner, embroidery]}
    - upholstery spring
    - {kind: upholstery dust cover / upholstery cambric / cambric dust cover, doubt: 1}
    - {kind: nailhead trim / tack strip, doubt: 1, not: [carpet, bulletin, cork]}
    - webbing stretcher
    - {kind: faux leather upholstery fabric / vinyl upholstery fabric, doubt: 1, not: [earring, bow, heat transfer, sheet]}
- title: Building a Deck @ From Joists to Railings
  context: decking boards, fasteners and carpentry tools
  departments: [tools, garden, industrial]
  kinds:
    - {kind: deck board / composite decking / deck tile, doubt: 1, not: [skateboard, fingerboard, longboard, boat, card, interlocking, balance, snowboard]}
    - {kind: deck screw / decking screw, not: [mower, skateboard]}
    - joist hanger
    - joist tape
    - hidden deck fastener
    - {kind: post anchor / post base, doubt: 1, not: [mailbox, lamp, sign, parking]}
    - {kind: deck railing / deck baluster / baluster, doubt: 1, not: [stair iron, boat, planter, bird, table]}
    - {kind: post cap, doubt: 2, not: [battery, seat, trampoline, bed, lamp, chain link, mailbox, round]}
    - deck stain / decking oil / deck sealer
    - {kind: circular saw, doubt: 1, not: [metal cutting, concrete, tile]}
    - {kind: impact driver, doubt: 2, not: [manual]}
    - {kind: rafter square / speed square, doubt: 1}
    - {kind: chalk line, doubt: 1}
    - {kind: post hole digger, doubt: 1, not: [tractor, pto]}
    - {kind: lag screw / carriage bolt / lag bolt / structural screw, doubt: 1, not: [bumper, chrome]}
    - {kind: framing hammer, doubt: 2}
    - {kind: framing nailer, doubt: 2}
    - {kind: miter saw / mitre saw, doubt: 1}
    - {kind: hurricane tie / rafter tie, not: [necktie]}
    - {kind: post level, doubt: 2}
    - {kind: deck light / step light, doubt: 2, not: [boat, marine, truck, running board, indoor, rv, trailer]}
    - {kind: concrete anchor / wedge anchor, doubt: 3, not: [drop in, pool]}
    - stair stringer
    - {kind: framing square, doubt: 3}
- title: Setting Up the Workshop @ A Home for Every Tool
  context: garage workbenches and tool storage
  departments: [tools, industrial]
  kinds:
    - {kind: workbench / work bench, not: [potting, jeweler, kids]}
    - {kind: tool chest / tool cabinet / tool box / toolbox, not: [truck, trailer, underbody, atv, kid, art, tackle]}
    - {kind: pegboard / peg board, not: [bead, desk, dexterity, jewelry, sensory]}
    - {kind: pegboard hook / peg hook, not: [slatwall, gridwall, coat, shaker]}
    - {kind: shop light / work light, doubt: 1, not: [tractor, pod, truck, sewing, grow, off road, headlight, trailer, boat, automotive]}
    - {kind: bench vise / bench vice / vise, doubt: 1, not: [fly tying, pin, jeweler, grip, engraving, milling, machine]}
    - {kind: shop vacuum / wet dry vacuum / wet dry vac / shop vac, doubt: 1}
    - {kind: garage shelving / garage cabinet / steel shelving, not: [bathroom]}
    - {kind: parts organizer / hardware organizer / parts bin / parts cabinet, not: [bead]}
    - magnetic tool holder
    - power tool organizer
    - {kind: extension cord reel / cable reel / cord reel / extension cord, doubt: 2, not: [usb, audio, christmas, headphone, rv, phone, empty, microphone, xlr, badge, fiber]}
    - shop stool
    - {kind: sawhorse / saw horse, doubt: 1}
    - {kind: air compressor, doubt: 1, not: [airbrush, suspension, 12v, horn, conditioning, aquarium, inflator, portable tire, dental, pcp]}
    - {kind: tool cart, not: [salon, garden]}
    - {kind: socket organizer / socket rail / socket holder, doubt: 1}
    - wrench organizer / wrench rack
    - {kind: anti fatigue mat, doubt: 2, not: [kitchen, standing desk, salon, barber]}
    - {kind: power strip, doubt: 3, not: [travel, cruise, rack mount, nightstand, desk]}
    - {kind: magnetic parts tray, doubt: 1}
    - {kind: toolbox drawer liner / tool box liner / tool chest liner, not: [scented]}
    - {kind: bench grinder, doubt: 1}
    - {kind: garage hook / utility hook, doubt: 2, not: [adhesive, suction, stroller]}
- title: Sealing Out the Drafts @ Warmer Rooms, Lower Bills
  context: weatherstripping and home insulation
  departments: [tools, home, industrial]
  not: [car]
  kinds:
    - {kind: weather stripping / weatherstrip / weatherstripping / weather strip / weather seal / door seal, doubt: 1, not: [shower, oven, refrigerator, washer, dryer, dishwasher, truck, windshield, trunk, rv, freezer, automotive, boat, marine, jeep, tailgate, sunroof, stove]}
    - {kind: draft stopper / draught excluder / draft guard, not: [beer]}
    - {kind: door sweep / door bottom, not: [shower]}
    - window insulation kit / window insulation film / window insulator kit
    - {kind: caulk / silicone sealant, doubt: 3, not: [aquarium, gasket, tub, marine, bath, rtv, kitchen, bathroom, shower, roof, concrete, food grade]}
    - {kind: caulking gun / caulk gun, doubt: 2}
    - {kind: expanding foam / insulating foam sealant / foam sealant / spray foam, doubt: 2, not: [pond, packaging, cleaner, hair, fire extinguisher, landscape, insecticide]}
    - {kind: pipe insulation / pipe lagging, doubt: 3, not: [exhaust, automotive, air conditioner, refrigeration]}
    - {kind: insulation roll / reflective insulation / fiberglass insulation / radiant barrier, doubt: 2, not: [automotive, sound deadening, exhaust, pipe, shipping]}
    - {kind: outlet insulator / outlet sealer, doubt: 1}
    - attic stair cover
    - water heater blanket
    - {kind: thermal leak detector / thermal imaging camera, doubt: 2, not: [hunting, scope, drone]}
    - radiator reflector
    - {kind: door threshold, doubt: 3, not: [ramp, sill protector]}
    - {kind: garage door seal, doubt: 1}
    - {kind: backer rod, doubt: 2}
    - {kind: foil tape / hvac tape, doubt: 4, not: [copper, stained glass, guitar, decorative]}
    - {kind: magnetic vent cover / register cover / vent deflector / foundation vent cover, doubt: 2, not: [rv, truck, jeep, floor register, decorative]}
    - {kind: air conditioner cover, doubt: 2, not: [rv, central, condenser, line]}
    - {kind: programmable thermostat, doubt: 4, not: [reptile, aquarium, brewing]}
- title: Roof and Gutter Day @ Ready Before the Rain
  context: roof repair and gutter maintenance
  departments: [tools, garden, industrial]
  kinds:
    - {kind: extension ladder / telescoping ladder, doubt: 1, not: [boat, pool, rv, dock, bunk, attic, loft, tent]}
    - gutter guard / gutter screen / downspout strainer
    - gutter scoop / gutter cleaning tool
    - downspout extension / downspout extender / downspout diverter
    - gutter hanger / gutter bracket
    - gutter sealant
    - {kind: roof sealant / roof cement / roof coating / roof patch, not: [rv, camper, convertible]}
    - {kind: flashing tape / roof flashing / pipe flashing / roof repair tape, doubt: 1, not: [rv, led, reflective]}
    - roofing nail / roofing screw
    - {kind: roof shingle / roofing felt, not: [dollhouse, miniature]}
    - ladder stabilizer
    - {kind: roofing harness / fall protection harness, doubt: 1}
    - {kind: splash block, not: [kitchen]}
    - roofing nailer
    - {kind: roof vent / ridge vent / attic vent, doubt: 1, not: [rv, camper, van, trailer, greenhouse, car, truck, boat]}
    - {kind: roof bracket / roof anchor, doubt: 1, not: [light bar, jeep, truck, rack, antenna, solar, pergola, awning]}
    - shingle remover / roofing shovel
    - roofing hammer / shingle hatchet
    - downspout elbow / downspout adapter
    - {kind: roof rake, doubt: 4}
    - {kind: roof heating cable / roof de icing cable, doubt: 4}
    - {kind: roofing knife / roofing blade / roofing hook blade, doubt: 1}
- title: Brick and Concrete Work @ Mix, Lay, Level
  context: masonry and concrete tools and mixes
  departments: [tools, industrial, garden]
  kinds:
    - brick trowel / pointing trowel / masonry trowel
    - {kind: concrete mix / mortar mix, not: [craft, jewelry, thinset]}
    - {kind: cement mixer / concrete mixer, not: [truck]}
    - {kind: concrete float / magnesium float / bull float / hand float, not: [grout, pool, fishing]}
    - concrete edger
    - brick jointer
    - {kind: mason line, not: [jar]}
    - masonry chisel / brick bolster / brick chisel
    - {kind: brick hammer / club hammer, not: [golf, toy]}
    - {kind: rotary hammer / hammer drill, doubt: 1}
    - {kind: mixing tub / mortar tub, not: [kitchen, food]}
    - concrete crack filler / concrete patch / concrete repair
    - {kind: concrete sealer / masonry sealer, doubt: 1, not: [countertop]}
    - {kind: wheelbarrow, doubt: 2, not: [planter, decorative, kids, miniature]}
    - {kind: masonry blade / diamond blade, doubt: 1, not: [tile, lapidary, glass, porcelain]}
    - {kind: masonry drill bit / masonry bit / sds bit, doubt: 1}
    - {kind: concrete anchor / wedge anchor / sleeve anchor, doubt: 1}
    - {kind: concrete screw / masonry screw, doubt: 1}
    - {kind: finishing trowel / cement trowel / margin trowel, not: [drywall, notched, venetian]}
    - {kind: diamond cup wheel, doubt: 1}
    - concrete groover
    - {kind: masonry brush, not: [paint]}
    - {kind: rebar tie / tie wire, doubt: 2, not: [twist, garden, cable, plant, zip, jewelry, floral]}
    - mason level
- title: Demolition Day @ Out With the Old
  context: demolition tools and debris cleanup
  departments: [tools, industrial]
  kinds:
    - {kind: sledgehammer / sledge hammer / drilling hammer, not: [fitness, workout, foam, costume]}
    - {kind: pry bar / crowbar / wrecking bar / crow bar / demolition bar / ripping bar, doubt: 1, not: [keychain, edc, titanium, automotive, trim removal, phone, tire, pocket, indexing, rolling head]}
    - {kind: reciprocating saw, not: [pruning]}
    - {kind: demolition blade / reciprocating saw blade / sawzall blade, doubt: 1, not: [pruning, meat]}
    - demolition hammer / jack hammer / jackhammer / breaker hammer
    - {kind: nail puller / cats paw, not: [staple remover, upholstery, farrier]}
    - {kind: floor scraper, doubt: 1, not: [ice, squeegee, mat]}
    - {kind: oscillating tool / oscillating multi tool, doubt: 2}
    - {kind: contractor bag / rubble sack, doubt: 1}
    - {kind: plastic sheeting / dust barrier, doubt: 1, not: [greenhouse, mulch, acrylic, craft]}
    - {kind: respirator / dust mask, doubt: 1, not: [cycling, fashion, surgical, cpap, kid, gas mask, cloth]}
    - {kind: safety goggles / safety glasses, doubt: 2, not: [laser, lab, shooting, kids, welding, racquetball, swim, reading, prescription]}
    - {kind: work glove, doubt: 2, not: [gardening, disposable, welding, chemical, kid, winter, freezer]}
    - {kind: magnetic sweeper, doubt: 1}
    - {kind: cold chisel, doubt: 1, not: [wood carving]}
    - {kind: bolt cutter, doubt: 3}
    - {kind: hard hat, doubt: 1, not: [kid, costume, liner, sticker]}
    - {kind: angle grinder, doubt: 2}
    - {kind: oscillating blade, doubt: 3}
    - sds chisel / bull point chisel
    - {kind: end cutting pliers / end nipper, doubt: 4, not: [jewelry, cuticle, fret, nail clipper]}
    - {kind: wet dry vacuum / shop vac, doubt: 2}
- title: Fitting a New Door @ Hung True, Closing Sweetly
  context: door hardware and installation tools
  departments: [tools, industrial]
  not: [cabinet, cupboard, shower, car, refrigerator, oven, microwave, dryer, washing machine, washer, dishwasher, freezer, fridge, tumble, automotive, vehicle, driver side, passenger side]
  kinds:
    - {kind: door knob / doorknob / passage knob / privacy knob / entry knob / dummy knob / lockset, doubt: 1, not: [safety cover, stove, drawer, hanger, sign, decoration]}
    - {kind: door lever / interior door handle / entry door handle / passage lever / privacy lever / entry lever / dummy lever / leverset, doubt: 2, not: [truck, dishwasher, washer, freezer, rv, wardrobe, driver side, front left, front right, rear left, rear right]}
    - {kind: door hinge / butt hinge / spring hinge, doubt: 2, not: [truck, jeep, jewelry box, gate, freezer, eyeglass, stove, grill, trailer, boat]}
    - deadbolt / dead bolt
    - {kind: strike plate / door strike, not: [electric]}
    - lock installation kit
    - {kind: hinge jig / hinge template, doubt: 1}
    - {kind: door stop / doorstop, doubt: 2, not: [garage, alarm, decorative, animal, weighted, security, draft]}
    - {kind: door closer, doubt: 2, not: [screen, storm]}
    - {kind: barn door hardware, doubt: 1, not: [tv stand, mini]}
    - {kind: interior door / prehung door, doubt: 1, not: [handle, panel, truck, trim, mat, rear]}
    - {kind: wood shim, doubt: 2}
    - {kind: door threshold, not: [ramp, garage]}
    - {kind: wood chisel, doubt: 3, not: [carving, lathe, turning]}
    - handleset / entry door handle set
    - {kind: door latch, doubt: 3, not: [washer, dishwasher, truck, tailgate, rv, gate, actuator, baby, child, cat, rear, stall]}
    - {kind: kick plate, doubt: 1, not: [dishwasher, jeep, truck]}
    - {kind: door viewer / peephole, doubt: 1}
    - {kind: door knocker, doubt: 3, not: [earring]}
    - {kind: flush bolt / barrel bolt / surface bolt, doubt: 2}
    - pocket door lock / pocket door pull
    - {kind: door sweep, doubt: 2}
- title: Learning to Weld @ Let the Sparks Fly
  context: welding machines and metal fabrication tools
  departments: [tools, industrial]
  kinds:
    - {kind: welder / welding machine, not: [plastic, spot, jewelry, battery, pvc, vinyl, hot air, stud, industrial, engine driven, funny, gift]}
    - {kind: welding helmet / welding hood / welding mask, not: [sticker, decal]}
    - {kind: welding glove, not: [bbq, oven, animal]}
    - welding wire / mig wire / flux core wire
    - {kind: welding rod / welding electrode / filler rod, not: [plastic, pvc, polypropylene]}
    - {kind: angle grinder, doubt: 2}
    - {kind: flap disc / grinding wheel, doubt: 2, not: [bench, dental, lapidary, chainsaw, concrete, nail]}
    - {kind: cut off wheel / cutting disc / cutoff wheel, doubt: 2, not: [rotary tool, dental, tile, masonry, concrete]}
    - welding magnet
    - welding clamp
    - chipping hammer
    - welding jacket / welding apron / welding sleeve
    - {kind: welding table / welding cart, not: [bbq]}
    - {kind: plasma cutter, doubt: 3}
    - {kind: welding blanket, not: [grill, smoker]}
    - welding contact tip / mig contact tip
    - mig nozzle / welding nozzle
    - {kind: tig torch / mig gun / welding torch, doubt: 1, not: [jewelry, butane, plastic]}
    - tungsten electrode
    - electrode holder
    - {kind: ground clamp, not: [rod, pipe, bronze, burial, solar, antenna]}
    - welding lens
    - {kind: welding goggles, not: [steampunk, costume]}
    - welding pliers / mig pliers
    - argon regulator / welding regulator
    - {kind: welding cable, not: [battery, inverter]}

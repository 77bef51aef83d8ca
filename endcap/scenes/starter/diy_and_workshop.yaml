# Model-written starter scenes: DIY, workshop and home improvement jobs.
- title: Painting a Room @ A Fresh Coat This Weekend
  context: interior wall paint and painting tools
  departments: [tools, industrial]
  kinds:
    - interior paint / wall paint / emulsion paint / latex paint / ceiling paint
    - paint roller / roller frame / mini roller
    - {kind: paint brush / paintbrush / sash brush / trim brush / wall brush, not: [artist, watercolor, miniature]}
    - painters tape / masking tape
    - drop cloth / dust sheet / dropcloth
    - paint tray / roller tray
    - {kind: wall primer / interior primer / primer, not: [bulb, pvc, auto, pump]}
    - roller cover / roller sleeve
    - paint edger / paint pad
    - paint extension pole / extension pole
    - paint stirrer / paint mixer
    - paint can opener
    - step ladder / stepladder
    - spackle / wall filler / spackling
    - sanding sponge / sanding block
    - paint sprayer
    - paint pail / paint cup / paint bucket
    - putty knife / painter tool
    - paint scraper
    - masking film / masking paper
    - painter caulk
    - paint strainer
- title: Hanging Wallpaper @ Pattern Without the Bubbles
  context: wallpaper and paperhanging tools
  departments: [tools, home]
  kinds:
    - wallpaper / wall paper / wallcovering
    - wallpaper paste / wallpaper adhesive
    - wallpaper smoother / smoothing tool
    - {kind: seam roller, not: [sewing, quilting]}
    - pasting brush / wallpaper brush
    - wallpaper steamer
    - wallpaper scraper / wallpaper scoring tool
    - wall mural
    - wallpaper border / wall border
    - snap off knife / utility knife
    - plumb bob
    - pasting table
    - laser level / spirit level
    - wallpaper remover / wallpaper stripper
    - wallpaper primer / wall primer
    - lining paper / wall liner
    - wallpaper tool kit
    - step ladder / stepladder
    - tape measure
- title: Patching the Walls @ Smooth as New
  context: drywall repair and plastering tools
  departments: [tools, industrial]
  kinds:
    - drywall patch / wall repair kit / wall patch
    - joint compound
    - spackle / wall filler / spackling / patching compound
    - putty knife / filling knife
    - taping knife / joint knife / drywall knife
    - drywall tape / joint tape
    - mud pan
    - drywall sander / pole sander
    - sanding sponge / sanding block
    - drywall saw / jab saw
    - drywall screw
    - plastering trowel / drywall trowel / finishing trowel
    - corner bead
    - dust mask
    - drywall hawk / plaster hawk
    - sanding screen / drywall sandpaper
    - corner trowel / drywall corner tool
    - wall texture / texture sprayer
    - mud mixer / mixing paddle
    - drywall screw gun / drywall screwdriver
    - patching plaster
    - drywall rasp
    - drywall square
- title: Laying Tile @ Straight Lines, Clean Grout
  context: wall and floor tile with tiling tools
  departments: [tools, industrial]
  kinds:
    - {kind: ceramic tile / porcelain tile / mosaic tile / floor tile / wall tile / subway tile / glass tile / marble tile, not: [vinyl, carpet, foam]}
    - tile cutter / tile saw
    - tile spacer
    - notched trowel / notch trowel
    - grout float
    - sanded grout / unsanded grout / tile grout / grout
    - tile adhesive / thinset / tile mortar
    - tile leveling system / tile leveler
    - tile nipper
    - grout sponge
    - grout sealer
    - tile trim
    - tile drill bit / diamond hole saw
    - mixing paddle
    - knee pad / kneepad
    - tile saw blade / diamond blade
    - margin trowel
    - grout saw / grout removal tool
    - grout bag
    - backer board / cement board
    - rubber mallet
    - chalk line
- title: Putting Down New Floors @ Plank by Plank
  context: laminate and vinyl flooring and installation tools
  departments: [tools, industrial]
  kinds:
    - laminate flooring
    - vinyl plank / vinyl flooring / vinyl floor tile
    - hardwood flooring / engineered flooring / bamboo flooring
    - {kind: underlayment / underlay, not: [roof, roofing]}
    - tapping block
    - flooring pull bar
    - flooring spacer
    - laminate cutter / flooring cutter
    - transition strip / threshold strip / t molding / floor reducer
    - rubber mallet
    - knee pad / kneepad
    - contour gauge
    - flooring nailer / floor nailer
    - flooring adhesive / floor adhesive
    - flooring nail / flooring cleat / flooring staple
    - floor roller
    - floor scraper
    - quarter round / baseboard molding / shoe molding
    - jamb saw / undercut saw / flush cut saw
    - moisture meter
    - carpet knee kicker / carpet stretcher
    - flooring installation kit
    - stair nose / stair nosing
- title: Fixing a Leak @ Stop the Drip
  context: plumbing repair tools and pipe fittings
  departments: [tools, industrial]
  kinds:
    - pipe wrench
    - basin wrench
    - ptfe tape / thread seal tape / plumbers tape / teflon tape / thread tape
    - plumbers putty
    - pipe cutter / tubing cutter / tube cutter
    - groove joint pliers / water pump pliers / tongue groove pliers
    - faucet cartridge / tap cartridge / shower cartridge
    - faucet washer / tap washer
    - faucet supply line / flexible tap connector / supply line / faucet connector / toilet connector
    - shut off valve / angle stop valve / shutoff valve / stop valve
    - p trap / sink trap
    - compression fitting / pex fitting / pipe fitting / push fit fitting
    - toilet flapper / toilet fill valve / flapper / fill valve
    - pipe repair clamp / pipe repair tape
    - adjustable wrench / adjustable spanner
    - faucet repair kit
    - faucet stem
    - o ring / oring
    - toilet wax ring / wax ring
    - pipe thread sealant / pipe joint compound
    - pvc coupling / pvc elbow / pvc fitting
    - copper fitting / copper coupling / copper elbow
    - ball valve
    - pipe nipple
    - flush valve / toilet repair kit
- title: Remodeling the Bathroom @ New Fixtures, New Feel
  context: bathroom fixtures and fittings for a renovation
  departments: [tools, home]
  kinds:
    - bathroom vanity / vanity unit
    - bathroom faucet / basin tap / lavatory faucet / centerset faucet / widespread faucet
    - bathroom sink / vessel sink / pedestal sink / lavatory sink
    - shower head / showerhead / hand shower / handheld shower
    - shower door / shower enclosure
    - {kind: bathtub / soaking tub, not: [baby, mat]}
    - one piece toilet / two piece toilet / elongated toilet
    - toilet seat
    - vanity light / bath light / vanity fixture
    - medicine cabinet
    - towel bar / towel rail
    - bathroom exhaust fan / bathroom extractor fan / bath fan / ventilation fan
    - shower valve / shower faucet / shower trim / valve trim
    - shower drain
    - bathroom caulk / bathroom sealant
    - tub spout
    - tub faucet / tub filler
    - bathroom mirror / vanity mirror
    - pop up drain
    - shower arm
    - shower rod
    - grab bar
- title: Renovating the Kitchen @ From Cabinets to Faucet
  context: kitchen fixtures and cabinet hardware for a remodel
  departments: [tools, home, kitchen]
  kinds:
    - kitchen faucet / kitchen tap
    - kitchen sink
    - cabinet pull / cabinet handle / drawer pull / bar pull / cup pull / appliance pull
    - cabinet knob / drawer knob
    - backsplash tile / splashback / backsplash / subway tile
    - range hood / cooker hood
    - under cabinet light / undercabinet light / under cabinet lighting
    - cabinet hinge / concealed hinge / overlay hinge
    - drawer slide / drawer runner
    - garbage disposal / waste disposal unit / disposer
    - cabinet paint
    - sliding cabinet organizer / pull out organizer
    - kitchen island pendant / island light / mini pendant
    - cabinet hardware jig
    - pot filler
    - sink strainer / basket strainer
    - sink soap dispenser / built in soap dispenser
    - sink grid
    - bar faucet / prep faucet
    - kitchen cabinet / base cabinet
    - cooktop
    - faucet side spray / side sprayer
    - hot water dispenser
- title: Updating the Wiring @ Switches, Sockets and Sense
  context: electrical outlets, switches and wiring tools
  departments: [tools, industrial]
  kinds:
    - voltage tester / voltage detector / circuit tester
    - wire stripper
    - electrical tape / insulation tape
    - wire connector / wire nut
    - {kind: gfci outlet / duplex receptacle / wall socket / receptacle / duplex outlet / wall outlet, not: [trash, waste, cigarette]}
    - light switch / dimmer switch / dimmer / wall switch / pole switch
    - wall plate / switch plate / wallplate / switchplate / outlet cover
    - junction box / electrical box / outlet box / switch box
    - electrical wire / building wire / thhn wire / romex wire
    - fish tape
    - insulated screwdriver
    - lineman pliers
    - multimeter / clamp meter
    - circuit breaker
    - outlet tester / socket tester / receptacle tester
    - wire terminal / crimp terminal / butt connector
    - crimping tool / crimper
    - conduit fitting / conduit connector / electrical conduit
    - cable staple
    - heat shrink tubing
    - diagonal cutter / diagonal pliers / cable cutter
    - load center / breaker panel
    - electrical plug / replacement plug
- title: Hanging Shelves and Pictures @ Level the First Time
  context: wall fixings and tools for hanging things
  departments: [tools, home, industrial]
  kinds:
    - stud finder / stud sensor
    - spirit level / torpedo level / laser level / bubble level / box level
    - picture hanger / picture hook / sawtooth hanger / d ring hanger
    - {kind: wall anchor / drywall anchor / screw anchor / plastic anchor / wall plug, not: [usb, charger, adapter]}
    - picture wire
    - picture hanging strip / mounting tape
    - shelf bracket
    - floating shelf / wall shelf / picture ledge
    - french cleat
    - toggle bolt
    - cordless drill / drill driver
    - masonry bit
    - claw hammer
    - tape measure / measuring tape
    - mirror clip / mirror hanger
    - shelf pin / shelf support
    - screw eye / screw hook
    - picture hanging kit
    - wall screw / wood screw
    - screwdriver
    - step stool / step ladder
    - shelf standard
- title: Everyday Home Repairs @ Tick Off the Odd Jobs
  context: basic hand tools for household repairs
  departments: [tools, industrial]
  kinds:
    - claw hammer / rip hammer
    - screwdriver
    - tape measure / measuring tape / tape rule
    - combination pliers / needle nose pliers / slip joint pliers / long nose pliers / pliers set
    - adjustable wrench / adjustable spanner
    - utility knife
    - hex key / allen key / allen wrench / hex wrench
    - cordless drill / drill driver
    - toolbox / tool box / tool bag
    - household tool kit / home tool set / hand tool set
    - duct tape
    - super glue
    - screw assortment / nail assortment
    - hacksaw
    - cable tie / zip tie
    - locking pliers
    - socket set / socket wrench
    - spirit level / torpedo level
    - {kind: flashlight, not: [weapon, uv]}
    - drill bit set
    - screwdriver bit
    - staple gun
    - epoxy adhesive / epoxy glue
    - hand saw / handsaw
    - multi purpose lubricant / penetrating oil
- title: Weekend Woodworking @ Make Some Sawdust
  context: woodworking power tools, jigs and clamps
  departments: [tools, industrial]
  kinds:
    - table saw
    - miter saw / mitre saw
    - wood router / trim router / plunge router / compact router / fixed base router
    - router bit
    - orbital sander / orbit sander / finishing sander
    - {kind: jigsaw / jig saw, not: [puzzle]}
    - bar clamp / parallel clamp / corner clamp / spring clamp / f clamp
    - wood glue
    - pocket hole jig
    - {kind: planer / jointer, not: [blade, knives, brick]}
    - forstner bit
    - push stick / push block / featherboard
    - wood screw
    - dust collector
    - drill press
    - circular saw
    - {kind: circular saw blade / table saw blade / miter saw blade, not: [metal, diamond, masonry]}
    - {kind: band saw / bandsaw, not: [meat, metal]}
    - belt sander
    - sanding disc / sanding belt
    - brad nailer / finish nailer
    - {kind: doweling jig / dowel pin, not: [steel]}
    - scroll saw
    - router table
    - countersink bit / brad point bit / spade bit
- title: Joinery by Hand @ Dovetails and Patience
  context: traditional woodworking hand tools
  departments: [tools, industrial]
  kinds:
    - wood chisel / bench chisel / mortise chisel / butt chisel / woodworking chisel
    - hand plane / block plane / bench plane / jack plane / smoothing plane / shoulder plane
    - dovetail saw / tenon saw / back saw / backsaw
    - pull saw / japanese saw
    - coping saw
    - marking gauge
    - marking knife
    - combination square / try square
    - wooden mallet / wood mallet
    - spokeshave / spoke shave
    - honing guide
    - sharpening stone / whetstone / waterstone / diamond stone
    - card scraper / cabinet scraper
    - woodworking vise / woodworking vice
    - bench dog
    - wood rasp / wood file
    - sliding bevel / t bevel
    - {kind: hand drill / bit brace, not: [electric, cordless]}
    - scratch awl
    - miter box / mitre box
    - handscrew clamp / bar clamp
    - wood glue / hide glue
    - plane iron / plane blade
- title: Turning Wood @ Bowls and Pens Take Shape
  context: wood lathes and woodturning tools
  departments: [tools, crafts]
  kinds:
    - {kind: wood lathe / mini lathe / midi lathe, not: [metal]}
    - bowl gouge / spindle gouge / roughing gouge
    - wood turning tool / lathe chisel / woodturning tool
    - lathe chuck
    - pen blank
    - pen mandrel
    - {kind: pen turning kit / pen kit, not: [touch, 3d, burning]}
    - bowl blank / turning blank
    - lathe tool rest / tool rest
    - live center
    - face shield
    - friction polish
    - sandpaper roll / sandpaper
    - bench grinder
    - {kind: parting tool, not: [metal, carbide]}
    - skew chisel
    - lathe faceplate
    - spur center / drive center
    - pen bushing
    - outside caliper / spring caliper
    - bottle stopper kit
    - barrel trimmer
- title: Furniture Makeover @ Give It a Second Life
  context: wood stains, paints and furniture refinishing
  departments: [tools, crafts, household]
  kinds:
    - chalk paint / furniture paint / milk paint
    - wood stain / gel stain
    - furniture wax / finishing wax / paste wax
    - {kind: polyurethane finish / wood varnish / wood finish / polyurethane varnish / shellac / wipe on poly, not: [floor]}
    - danish oil / tung oil
    - sandpaper / sanding sheet / sand paper
    - detail sander / palm sander
    - wood filler / wood putty
    - paint scraper
    - tack cloth
    - steel wool
    - drawer knob / dresser knob / furniture knob / cabinet knob
    - furniture leg
    - furniture stencil / furniture transfer
    - furniture repair marker / furniture touch up marker
    - paint stripper / paint remover
    - wood conditioner
    - stain brush / foam brush / chip brush
    - sanding sponge / sanding block
    - wood veneer / edge banding
    - wood applique / wood onlay
    - drawer pull
    - wood glue
- title: Reupholstering a Chair @ New Fabric, Good Bones
  context: upholstery fabric, foam and tools
  departments: [crafts, tools]
  kinds:
    - upholstery fabric / home decor fabric
    - upholstery foam / cushion foam / foam cushion
    - staple gun / upholstery stapler
    - upholstery tack / upholstery nail / decorative nail / furniture nail
    - tack puller / upholstery staple remover / tack lifter
    - upholstery webbing / jute webbing
    - upholstery batting / polyester wadding / polyester batting
    - upholstery thread
    - upholstery needle / curved needle
    - piping cord / welt cord
    - tack hammer
    - cover button kit
    - gimp trim
    - fabric scissors
    - upholstery staple
    - spray adhesive / foam adhesive
    - upholstery spring
    - dust cover fabric / cambric
    - nailhead trim / tack strip
    - webbing stretcher
    - faux leather fabric / vinyl fabric
- title: Building a Deck @ From Joists to Railings
  context: decking boards, fasteners and carpentry tools
  departments: [tools, garden, industrial]
  kinds:
    - deck board / composite decking / deck tile
    - deck screw / decking screw
    - joist hanger
    - joist tape
    - hidden deck fastener
    - post anchor / post base
    - deck railing / deck baluster / baluster
    - {kind: post cap, not: [battery]}
    - deck stain / decking oil / deck sealer
    - circular saw
    - impact driver
    - rafter square / speed square
    - chalk line
    - post hole digger
    - lag screw / carriage bolt / lag bolt / structural screw
    - framing hammer
    - framing nailer
    - miter saw / mitre saw
    - hurricane tie / rafter tie
    - post level
    - deck light / step light
    - concrete anchor / wedge anchor
    - stair stringer
    - framing square
- title: Setting Up the Workshop @ A Home for Every Tool
  context: garage workbenches and tool storage
  departments: [tools, industrial]
  kinds:
    - workbench / work bench
    - tool chest / tool cabinet / tool box / toolbox
    - pegboard / peg board
    - pegboard hook / peg hook
    - shop light / work light
    - bench vise / bench vice / vise
    - shop vacuum / wet dry vacuum / wet dry vac / shop vac
    - garage shelving / garage cabinet / steel shelving
    - parts organizer / hardware organizer / parts bin / parts cabinet
    - magnetic tool holder
    - power tool organizer
    - extension cord reel / cable reel / cord reel / extension cord
    - shop stool
    - sawhorse / saw horse
    - air compressor
    - tool cart
    - socket organizer / socket rail / socket holder
    - wrench organizer / wrench rack
    - {kind: anti fatigue mat, not: [kitchen]}
    - power strip
    - magnetic parts tray
    - {kind: drawer liner, not: [scented]}
    - bench grinder
    - garage hook / utility hook
- title: Sealing Out the Drafts @ Warmer Rooms, Lower Bills
  context: weatherstripping and home insulation
  departments: [tools, home, industrial]
  not: [car]
  kinds:
    - {kind: weather stripping / weatherstrip / weatherstripping / weather strip / weather seal / door seal, not: [shower, oven, refrigerator, washer, dryer, dishwasher]}
    - draft stopper / draught excluder / draft guard
    - {kind: door sweep / door bottom, not: [shower]}
    - window insulation kit / window insulation film / window insulator kit
    - caulk / silicone sealant
    - caulking gun / caulk gun
    - expanding foam / insulating foam sealant / foam sealant / spray foam
    - pipe insulation / pipe lagging
    - insulation roll / reflective insulation / fiberglass insulation / radiant barrier
    - outlet insulator / outlet sealer
    - attic stair cover
    - water heater blanket
    - thermal leak detector / thermal imaging camera
    - radiator reflector
    - door threshold
    - garage door seal
    - backer rod
    - foil tape / hvac tape
    - {kind: vent cover / air deflector, not: [rv]}
    - air conditioner cover
    - programmable thermostat
- title: Roof and Gutter Day @ Ready Before the Rain
  context: roof repair and gutter maintenance
  departments: [tools, garden, industrial]
  kinds:
    - extension ladder / telescoping ladder
    - gutter guard / gutter screen / downspout strainer
    - gutter scoop / gutter cleaning tool
    - downspout extension / downspout extender / downspout diverter
    - gutter hanger / gutter bracket
    - gutter sealant
    - roof sealant / roof cement / roof coating / roof patch
    - flashing tape / roof flashing / pipe flashing / roof repair tape
    - roofing nail / roofing screw
    - roof shingle / roofing felt
    - ladder stabilizer
    - roofing harness / fall protection harness
    - splash block
    - roofing nailer
    - {kind: roof vent / ridge vent / attic vent, not: [rv]}
    - roof bracket / roof anchor
    - shingle remover / roofing shovel
    - roofing hammer / shingle hatchet
    - downspout elbow / downspout adapter
    - roof rake
    - roof heating cable / roof de icing cable
    - roofing knife / hook blade
- title: Brick and Concrete Work @ Mix, Lay, Level
  context: masonry and concrete tools and mixes
  departments: [tools, industrial, garden]
  kinds:
    - brick trowel / pointing trowel / masonry trowel
    - concrete mix / mortar mix
    - cement mixer / concrete mixer
    - concrete float / magnesium float / bull float / hand float
    - concrete edger
    - brick jointer
    - mason line
    - masonry chisel / brick bolster / brick chisel
    - brick hammer / club hammer
    - rotary hammer / hammer drill
    - mixing tub / mortar tub
    - concrete crack filler / concrete patch / concrete repair
    - concrete sealer / masonry sealer
    - wheelbarrow
    - {kind: masonry blade / diamond blade, not: [tile]}
    - masonry drill bit / masonry bit / sds bit
    - concrete anchor / wedge anchor / sleeve anchor
    - concrete screw / masonry screw
    - finishing trowel / cement trowel / margin trowel
    - diamond cup wheel
    - concrete groover
    - masonry brush
    - rebar tie / tie wire
    - mason level
- title: Demolition Day @ Out With the Old
  context: demolition tools and debris cleanup
  departments: [tools, industrial]
  kinds:
    - sledgehammer / sledge hammer / drilling hammer
    - pry bar / crowbar / wrecking bar / crow bar / demolition bar / ripping bar
    - reciprocating saw
    - demolition blade / reciprocating saw blade / sawzall blade
    - demolition hammer / jack hammer / jackhammer / breaker hammer
    - nail puller / cats paw
    - floor scraper
    - oscillating tool / oscillating multi tool
    - contractor bag / rubble sack
    - plastic sheeting / dust barrier
    - respirator / dust mask
    - safety goggles / safety glasses
    - work glove
    - magnetic sweeper
    - cold chisel
    - bolt cutter
    - hard hat
    - angle grinder
    - oscillating blade
    - sds chisel / bull point chisel
    - end cutting pliers / end nipper
    - wet dry vacuum / shop vac
- title: Fitting a New Door @ Hung True, Closing Sweetly
  context: door hardware and installation tools
  departments: [tools, industrial]
  not: [cabinet, cupboard, shower, car, refrigerator, oven, microwave, dryer]
  kinds:
    - door knob / doorknob / passage knob / privacy knob / entry knob / dummy knob / lockset
    - door lever / door handle / passage lever / privacy lever / entry lever / dummy lever / leverset
    - door hinge / butt hinge / spring hinge
    - deadbolt / dead bolt
    - strike plate / door strike
    - lock installation kit
    - hinge jig / hinge template
    - door stop / doorstop
    - door closer
    - barn door hardware
    - interior door / prehung door
    - wood shim
    - door threshold
    - wood chisel
    - handleset / handle set
    - door latch
    - kick plate
    - door viewer / peephole
    - door knocker
    - flush bolt / barrel bolt / surface bolt
    - pocket door lock / pocket door pull
    - door sweep
- title: Learning to Weld @ Let the Sparks Fly
  context: welding machines and metal fabrication tools
  departments: [tools, industrial]
  kinds:
    - {kind: welder / welding machine, not: [plastic, spot, jewelry]}
    - welding helmet / welding hood / welding mask
    - welding glove
    - welding wire / mig wire / flux core wire
    - welding rod / welding electrode / filler rod
    - angle grinder
    - flap disc / grinding wheel
    - cut off wheel / cutting disc / cutoff wheel
    - welding magnet
    - welding clamp
    - chipping hammer
    - welding jacket / welding apron / welding sleeve
    - welding table / welding cart
    - plasma cutter
    - welding blanket
    - contact tip
    - mig nozzle / welding nozzle
    - tig torch / mig gun / welding torch
    - tungsten electrode
    - electrode holder
    - {kind: ground clamp, not: [rod, pipe]}
    - welding lens
    - welding goggles
    - welding pliers / mig pliers
    - argon regulator / welding regulator
    - welding cable

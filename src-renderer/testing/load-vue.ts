// Vue looks for a document as it loads, so it must load before any test puts a stand-in there.
import 'vue'

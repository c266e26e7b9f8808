/** The name is the one that JeroMQ's descriptor asks for. */
module jnacl {
    exports com.neilalexander.jnacl;
    exports com.neilalexander.jnacl.crypto;
}

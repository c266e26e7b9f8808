module com.example.drop {
    requires dev.tickwork.physics;
}
